import { countTokens } from "@elbowroom/token-budget";
import fc from "fast-check";
import { get_encoding } from "tiktoken";
import { expect, test } from "vitest";
import { deepFreeze, FORMATS, runs, soundSteps } from "../../messages/tests/support/histories.js";
import { listOf, render } from "../../messages/tests/support/render.js";

const user = (content) => ({ role: "user", content });
const total = (request, model?) => countTokens(request, { model }).total;

test.for(FORMATS)("%s: the parts add up, and a copy counts the same", (format) => {
  const property = fc.property(
    soundSteps,
    fc.constantFrom("gpt-5", "claude-opus-4-5", "gemini-2.5-pro", "house-model"),
    (steps, model) => {
      const request = deepFreeze(render(format, steps));
      const count = countTokens(request, { model, format });
      expect(count.messages).toHaveLength(listOf(request).length);
      expect(count.messages.reduce((a, b) => a + b, count.system + count.tools)).toBe(count.total);
      expect(countTokens(JSON.parse(JSON.stringify(request)), { model, format })).toEqual(count);
    },
  );
  fc.assert(property, runs(25));
});

test("only plain text for OpenAI is exact", () => {
  const messages = [user("hello")];
  const tools = [{ type: "function", function: { name: "run" } }];
  expect(countTokens({ model: "gpt-4o", messages })).toMatchObject({ total: 8, exact: true });
  expect(countTokens({ model: "gpt-4o", messages, tools }).exact).toBe(false);
  expect(countTokens({ model: "claude-opus-4-5", messages }).exact).toBe(false);
});

test("a history that grew tokenizes one message, also when parsed afresh, and edits in place are seen", () => {
  const seen = [];
  const options = { model: "gpt-5", tokenizer: (text) => seen.push(text) && text.length };
  const messages = [user("one"), { role: "assistant", content: "two" }];
  const before = countTokens(messages, options).total;
  countTokens([...structuredClone(messages), user("three")], options);
  expect(seen).toEqual(["one", "two", "three"]);
  messages[0].content += " more";
  expect(countTokens(messages, options).total).toBe(before + 5);
});

test("in a long new history, each message counts as its own text does", () => {
  const texts = Array.from({ length: 600 }, (_, at) => ` ${(at * 7919 ** 3).toString(36)}'s file `);
  const { messages } = countTokens(texts.map(user), { model: "gpt-4o" });
  const encoding = get_encoding("o200k_base");
  expect(messages.slice(1)).toEqual(texts.slice(1).map((text) => 4 + encoding.encode(text).length));
});

test("a deferred tool costs nothing until the history uses it", () => {
  const tool = (name, more = {}) => ({
    name,
    description: "Does things. ".repeat(50),
    input_schema: { type: "object" },
    ...more,
  });
  const tools = (all, messages) =>
    countTokens({ model: "claude-opus-4-5", tools: all, messages }).tools;
  const both = [tool("near"), tool("far", { defer_loading: true })];
  const called = [
    user("Go."),
    { role: "assistant", content: [{ type: "tool_use", id: "a", name: "far", input: {} }] },
  ];
  expect(tools(both, [user("Go.")])).toBe(tools([tool("near")], [user("Go.")]));
  expect(tools(both, called)).toBeGreaterThan(tools(both, [user("Go.")]) + 100);
});

test("an earlier turn's thinking counts only for a model that reads it again", () => {
  const thought = { type: "thinking", thinking: "word ".repeat(1000), signature: "c2ln" };
  const messages = [
    user("One."),
    { role: "assistant", content: [thought, { type: "text", text: "Done." }] },
    user("Two."),
  ];
  expect(total(messages, "claude-sonnet-4-5")).toBeLessThan(100);
  expect(total(messages, "claude-opus-4-5")).toBeGreaterThan(1000);
});

test.for([
  ["gpt-5.5", undefined, false],
  ["gpt-5.5", "all_turns", true],
  ["gpt-5.6-sol", undefined, true],
  ["gpt-6.3-astra", "auto", true],
  ["gpt-5.6-sol", "current_turn", false],
])("%s with the context %s reads an earlier turn's reasoning: %s", ([model, context, reads]) => {
  const thought = { type: "reasoning", summary: [], encrypted_content: "g".repeat(12_000) };
  const input = [user("One."), thought, { role: "assistant", content: "Done." }, user("Two.")];
  expect(total({ model, reasoning: { context }, input }) > 1_500).toBe(reads);
});

test.for(["gpt-5", "claude-opus-4-5", "gemini-2.5-pro", "house-model"])(
  "%s: a schema is counted as deep as it may be, and refused beyond that",
  (model) => {
    const request = (depth, nest) => {
      let parameters = { type: "string" };
      for (let level = 0; level < depth; level++) parameters = nest(parameters);
      const tools = [{ type: "function", function: { name: "f", parameters } }];
      return { model, messages: [user("Go.")], tools };
    };
    for (const nest of [
      (inner) => ({ type: "object", properties: { inner } }),
      (inner) => ({ type: ["array", "array", "null"], items: inner }),
      (inner) => ({ type: ["object", "null"], properties: { inner } }),
      (inner) => ({ anyOf: [inner, { type: "null" }] }),
    ]) {
      expect(total(request(90, nest))).toBeGreaterThan(20);
      expect(() => total(request(10_000, nest))).toThrow(
        expect.objectContaining({ code: expect.stringMatching(/LIMIT_EXCEEDED|INVALID_INPUT/) }),
      );
    }
  },
);

test.for(["gpt-5", "gemini-2.5-pro"])(
  "%s: references that fan out or chain are bounded",
  (model) => {
    const ref = (at) => ({ $ref: `#/$defs/${at + 1}` });
    const fanOut = (at) => ({
      description: "word ".repeat(4_000),
      properties: { a: ref(at), b: ref(at) },
    });
    const chain = (at) =>
      Array.from({ length: 90 }).reduce((a) => ({ properties: { a } }), ref(at));
    for (const define of [fanOut, chain]) {
      const parameters = {
        ...ref(-1),
        $defs: { ...Array.from({ length: 60 }, (_, at) => define(at)) },
      };
      const tools = [{ type: "function", function: { name: "f", parameters } }];
      expect(total({ model, messages: [user("Go.")], tools })).toBeLessThan(200_000);
    }
  },
);

test("a schema that refers to itself is counted, and a circular one is refused", () => {
  const request = (parameters) => ({
    model: "gpt-5",
    messages: [user("Go.")],
    tools: [{ type: "function", function: { name: "f", parameters } }],
  });
  const tree = { type: "object", properties: { left: { $ref: "#" }, right: { $ref: "#" } } };
  expect(total(request(tree))).toBeLessThan(1000);
  const circular = { type: "object" };
  circular.properties = { self: circular };
  expect(() => total(request(circular))).toThrow(
    expect.objectContaining({ code: "INVALID_INPUT" }),
  );
});

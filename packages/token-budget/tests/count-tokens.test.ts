import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { readConversation, repairConversation } from "@elbowroom/messages/entries";
import { countTokens, createBudget } from "@elbowroom/token-budget";
import fc from "fast-check";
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

test.for(["openai-chat", "anthropic"])(
  "%s: no edit, cut or copy leaves a stale count",
  (format) => {
    const byLength = () => (text) => text.length;
    const tokenizer = byLength();
    const lengthen = (owner, choice) => {
      const keys = Object.keys(owner).filter((key) => /^(\d+|content|text|input|path)$/.test(key));
      const key = keys[choice % keys.length];
      if (typeof owner[key] === "string") owner[key] += " more";
      else if (owner[key]) lengthen(owner[key], choice >> 2);
    };
    const moves = fc.array(fc.tuple(fc.constantFrom("edit", "cut", "copy", "copy"), fc.nat()));
    const property = fc.property(soundSteps, moves, (steps, moves) => {
      let messages = listOf(render(format, steps));
      for (const [move, choice] of moves) {
        if (move === "edit") lengthen(messages, choice);
        else if (move === "cut") messages = messages.toSpliced(choice % messages.length, 1);
        else messages = structuredClone(messages);
        // Nothing is remembered for a new tokenizer.
        const fresh = countTokens(messages, { format, tokenizer: byLength() });
        expect(countTokens(messages, { format, tokenizer })).toEqual(fresh);
      }
    });
    fc.assert(property, runs(60));
  },
);

test("forgetting a scope lets go of its text, and tokenizes nothing again", () => {
  setFlagsFromString("--expose-gc");
  const heapBytes = () => runInNewContext("gc")() ?? process.memoryUsage().heapUsed;
  let counted = 0;
  const budget = createBudget({ contextWindow: 1e6, tokenizer: () => ++counted });
  const measure = () =>
    budget.measure(
      [..."abcd"].map((letter) => user(letter.repeat(1e6))),
      { scope: "tenant" },
    ).used;
  budget.forget("another");
  const [first, second] = [measure(), measure()];
  const held = heapBytes();
  budget.forget("tenant");
  expect(held - heapBytes()).toBeGreaterThan(3e6);
  expect([second, measure(), counted]).toEqual([first, first, 4]);
});

test("a budget takes a reading of the request, and ignores one of another or a repaired one", () => {
  const budget = createBudget({ model: "gpt-5" });
  const call = { id: "a", type: "function", function: { name: "run", arguments: "{}" } };
  const request = [user("Go."), { role: "assistant", tool_calls: [call] }, user("Stop.")];
  const read = readConversation(request);
  const { conversation: repaired } = repairConversation(read);
  for (const given of [request, repaired.request]) {
    for (const conversation of [read, repaired])
      expect(budget.count(given, { conversation })).toEqual(budget.count(given));
  }
});

test("Gemini's thought signature counts in every format that carries it", () => {
  const model = "gemini-3-pro";
  const requests = (signature) =>
    [
      [{ role: "model", parts: [{ functionCall: { name: "f" }, thoughtSignature: signature }] }],
      [
        {
          role: "assistant",
          content: [
            {
              type: "tool-call",
              toolCallId: "a",
              toolName: "f",
              providerOptions: { google: { thoughtSignature: signature } },
            },
          ],
        },
      ],
      [
        {
          role: "assistant",
          tool_calls: [
            {
              id: "a",
              function: { name: "f" },
              extra_content: { google: { thought_signature: signature } },
            },
          ],
        },
      ],
    ].map((messages) => total(messages, model));
  const unsigned = requests(undefined);
  expect(requests("E".repeat(4_750))).toEqual(unsigned.map((tokens) => tokens + 1_000));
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

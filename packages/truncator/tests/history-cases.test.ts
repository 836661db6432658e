import { validate } from "@elbowroom/messages";
import { halve, keepLastTurns, truncateToFit } from "@elbowroom/truncator";
import { expect, test } from "vitest";
import { chat, countText, rounds, scriptOf } from "./support/chat.js";

const filler = " word".repeat(40);
const roomy = { maxTokens: 1e6, countText };

/** The request at every limit that it can meet. */
function everyCut(request, options = {}) {
  const cuts = [];
  for (let maxTokens = 0; cuts.at(-1) !== request && maxTokens < 5000; maxTokens += 7) {
    try {
      cuts.push(truncateToFit(request, { maxTokens, countText, ...options }));
    } catch (error) {
      if (error.code !== "CANNOT_FIT") throw error;
    }
  }
  expect(cuts.length).toBeGreaterThan(10);
  for (const cut of cuts) expect(validate(cut)).toEqual([]);
  return cuts;
}

test("parallel calls and their results stay or go together", () => {
  const seen = everyCut(chat("S U A[a,b] T(a) T(b) A U", filler)).map(scriptOf);
  expect(new Set(seen.map((script) => script.match(/\S*[ab]\S*/g)?.join(" ")))).toEqual(
    new Set([undefined, "A[a,b] T(a) T(b)"]),
  );
});

test.for([
  ["an interrupted call is answered", "U A[a,b] T(a) U", "U A[a,b] T(a) T(b) U"],
  ["a result with no call is dropped", "U A[a] T(z)", "U A[a] T(a)"],
  ["one of two equal results stays", "U A[a] T(a) T(a)", "U A[a] T(a)"],
  ["a late result moves up behind its call", "U A[a] U T(a)", "U A[a] T(a) U"],
  ["reused ids are matched within a round", "U A[0] T(0) A[0] T(0)", "U A[0] T(0) A[0] T(0)"],
])("%s", ([, script, expected]) => {
  expect(scriptOf(truncateToFit(chat(script), roomy))).toBe(expected);
  expect(scriptOf(keepLastTurns(chat(script), 9))).toBe(expected);
});

test("system messages stay in order at every limit", () => {
  const messages = chat("S U A S U A U", filler);
  for (const cut of everyCut(messages)) {
    expect(cut.filter(({ role }) => role === "system")).toEqual([messages[0], messages[3]]);
  }
});

test("an assistant message that an aborted stream left empty is repaired away", () => {
  const messages = chat("U A U A U");
  messages[1].content = null;
  expect(truncateToFit(messages, roomy).filter(({ role }) => role === "assistant")).toEqual([
    messages[3],
  ]);
});

test("a clip among emoji leaves a well-formed string", () => {
  for (const cut of everyCut(chat("U A[a] T(a)", "😀".repeat(200)))) {
    expect(cut.every(({ content }) => content.isWellFormed())).toBe(true);
  }
});

test("reasoning_content stays on a message that calls tools", () => {
  const messages = chat(`U ${rounds(3)}`, filler).map((message) =>
    message.tool_calls ? { ...message, reasoning_content: filler } : message,
  );
  for (const cut of everyCut(messages)) expect(cut.at(-2).reasoning_content).toBe(filler);
});

const text = (words) => ({ type: "text", text: words });
const anthropicRound = (id, { before = [], content = filler } = {}) => [
  { role: "assistant", content: [...before, { type: "tool_use", id, name: "look", input: {} }] },
  { role: "user", content: [{ type: "tool_result", tool_use_id: id, content }] },
];
const task = { role: "user", content: "Fix it." };

test("a 1 MB screenshot in a result counts as an image, and is kept whole or dropped whole", () => {
  const image = {
    type: "image",
    source: { type: "base64", media_type: "image/png", data: "A".repeat(2 ** 20) },
  };
  const messages = [task, ...anthropicRound("a", { content: [text("The page:"), image] })];
  expect(truncateToFit(messages, { maxTokens: 2000, countText })).toBe(messages);
  const [result] = truncateToFit(messages, { maxTokens: 1000, countText })[2].content;
  expect(result.content).toEqual([text("The page:"), text("[image removed: image/png]")]);
});

test("Anthropic: a result comes before the text in its message", () => {
  const [call, answer] = anthropicRound("a");
  const messages = [task, call, { role: "user", content: [text("Wait."), ...answer.content] }];
  expect(truncateToFit(messages, roomy)[2].content).toEqual([...answer.content, text("Wait.")]);
});

test("Anthropic: caching still works after the only cache mark is cut", () => {
  const messages = [task, ...["a", "b", "c", "d"].flatMap((id) => anthropicRound(id))];
  messages[2].content[0].cache_control = { type: "ephemeral" };
  for (const cut of everyCut(messages)) {
    expect(JSON.stringify(cut).match(/cache_control/g)).toHaveLength(1);
  }
});

test("Anthropic: thinking that was signed under another prefix goes, and later thinking stays", () => {
  const thought = (id) => ({ type: "thinking", thinking: "Hm.", signature: `signed-${id}` });
  const options = { maxTokens: 800, countText, targetRatio: 0.5 };
  const history = [task];
  const signedUnder = new Map();
  let checked = 0;
  for (let step = 0; step < 60; step++) {
    const sent = truncateToFit(history, options);
    for (const [at, { content }] of sent.entries()) {
      if (content[0].type !== "thinking") continue;
      expect(sent.slice(0, at)).toEqual(signedUnder.get(content[0].signature));
      if (step > 20) checked++;
    }
    signedUnder.set(`signed-c${step}`, [...sent]);
    history.push(...anthropicRound(`c${step}`, { before: [thought(`c${step}`)] }));
  }
  expect(checked).toBeGreaterThan(40);
});

test("Responses: no cut parts a reasoning item from its call", () => {
  const round = (id) => [
    { type: "reasoning", id: `rs_${id}`, summary: [], encrypted_content: filler },
    { type: "function_call", call_id: id, name: "look", arguments: "{}" },
    { type: "function_call_output", call_id: id, output: filler },
  ];
  const request = { input: [task, ...["a", "b", "c"].flatMap(round)] };
  for (const { input } of [...everyCut(request), halve(request)]) {
    expect(input.map(({ type = "task" }) => type).join()).toMatch(
      /^task(,reasoning,function_call,function_call_output)+$/,
    );
  }
});

test("Gemini: a cut never leaves a call first", () => {
  const user = (words) => ({ role: "user", parts: [{ text: words }] });
  const round = () => [
    { role: "model", parts: [{ functionCall: { name: "look", args: {} } }] },
    { role: "user", parts: [{ functionResponse: { name: "look", response: { output: filler } } }] },
  ];
  const reply = { role: "model", parts: [{ text: "Done." }] };
  const request = {
    contents: [user(filler), ...round(), ...round(), reply, user("Next."), ...round()],
  };
  for (const { contents } of [...everyCut(request, { keepTask: false }), halve(request)]) {
    expect(contents[0]).toMatchObject({ role: "user", parts: [{ text: expect.any(String) }] });
  }
});

test("Responses: an empty item is never parted from the reply that makes it valid", () => {
  const say = (text) => ({
    type: "message",
    role: "assistant",
    content: [{ type: "output_text", text }],
  });
  const input = [
    { role: "user", content: "Go." },
    say("One."),
    say("Two."),
    say(""),
    { role: "user", content: "More." },
  ];
  expect(validate(halve({ input }))).toEqual([]);
});

import { readConversation } from "@elbowroom/messages/entries";
import { countTokens } from "@elbowroom/token-budget";
import { describe, expect, test } from "vitest";
import { findFacts } from "../../src/replay/measures/facts.js";
import { planCourse, runStrategy } from "../../src/replay/run-strategy.js";
import { assistant, call, result, user } from "../support/recordings.js";

const model = "gpt-4o";
const system = { role: "system", content: "Be brief." };
const messages = [
  system,
  user("Fix the scale."),
  call("a"),
  result("a", "crates.ts defines weighCrate and MAX_LOAD"),
  assistant("Found it."),
  user("Use kilograms."),
  assistant("Editing weighCrate in crates.ts, as newScaleName."),
];

/** Replays the conversation above through `prepare`, which gives each request's own fields. */
function measure(prepare, size = { contextWindow: 8000 }) {
  const conversation = readConversation({ model, messages }, { format: "openai-chat" });
  const course = planCourse(conversation, { size: { model, ...size }, stepMs: 1000 });
  return runStrategy(course, {
    id: "scripted",
    label: "Scripted",
    start: (context) => ({
      prepare: async (history) => ({ request: { model, ...(await prepare(history, context)) } }),
    }),
  });
}
const whole = (history) => ({ messages: history });
const without =
  (...indexes) =>
  (history) => ({
    messages: history.filter((_, at) => history.length < 6 || !indexes.includes(at)),
  });
const tokens = (list) => countTokens({ model, messages: list }).total;

describe("broken requests", () => {
  test.each([
    ["nothing", [], []],
    ["a whole round", [2, 3], []],
    ["a tool result", [3], ["invalid"]],
    ["the system message", [0], ["lostSystem"]],
    ["the task", [1], ["lostTask"]],
    ["the latest user message", [5], ["lostLatestUser"]],
  ])("dropping %s", async (_, indexes, faults) => {
    const { steps, measures } = await measure(without(...indexes));
    expect(steps.map((step) => step.faults)).toEqual([[], [], faults]);
    expect(measures.brokenRequests).toBe(faults.length);
  });

  test("one token over the limit is broken, and none over is not", async () => {
    const size = tokens(messages.slice(0, 6));
    const at = async (maxInputTokens) => (await measure(whole, { maxInputTokens })).steps[2].faults;
    expect([await at(size), await at(size - 1)]).toEqual([[], ["overBudget"]]);
  });
});

describe("input cost", () => {
  const [first, second, third] = [2, 4, 6].map((end) => tokens(messages.slice(0, end)));
  const growing = 1.25 * third + 0.1 * (first + second);

  test("is 0.1 for the prefix shared with the previous request, and 1.25 for the rest", async () => {
    expect((await measure(whole)).measures.inputCost).toBe(Math.round(growing));
  });

  test("shares nothing after a dropped message", async () => {
    const last = tokens([0, 1, 4, 5].map((at) => messages[at]));
    const cost = 1.25 * (second + last - first) + 0.1 * (first + first);
    expect((await measure(without(2, 3))).measures.inputCost).toBe(Math.round(cost));
  });

  test.each([
    ["system prompt", (list, n) => ({ messages: list.with(0, { ...system, content: `At ${n}` }) })],
    [
      "tool",
      (list, n) => ({ messages: list, tools: [{ type: "function", function: { name: `t${n}` } }] }),
    ],
  ])("shares nothing after a changed %s", async (_, change) => {
    const { steps, measures } = await measure((history) => change(history, history.length));
    const sent = steps.reduce((sum, step) => sum + step.tokens, 0);
    expect(measures.inputCost).toBe(Math.round(1.25 * sent));
  });

  test("includes a summarizer's input, at the same prices", async () => {
    const job = [...messages.slice(0, 4), user("Summarize.")];
    const { measures } = await measure((history, { chargeSummary }) => {
      if (history.length === 6) chargeSummary({ model, messages: job }, "openai-chat");
      return whole(history);
    });
    const price = 0.1 * second + 1.25 * (tokens(job) - second);
    expect(measures.summarizerCost).toBe(Math.round(price));
    expect(measures.inputCost).toBe(Math.round(growing + price));
  });
});

describe("needed-fact recall", () => {
  test("counts only facts that the reply uses and the history held", async () => {
    expect((await measure(whole)).measures).toMatchObject({ neededFacts: 2, neededFactRecall: 1 });
    expect((await measure(without(2, 3))).measures.neededFactRecall).toBe(0);
  });

  test("takes a whole name from anywhere in the request, but not a part of one", async () => {
    const note = user("See src/crates.ts and weighCrates.");
    const { steps, measures } = await measure((history) => ({
      messages: without(2, 3)(history).messages.toSpliced(2, 0, note),
    }));
    expect(measures.neededFactRecall).toBe(0.5);
    expect(steps[2].missingFacts).toEqual(["weighCrate"]);
  });

  test.each([
    ["see src/fruit-bin.test.ts.", ["fruit-bin.test.ts"]],
    [
      "this.weighCrate(CrateSize, max_load, MAX_LOAD)",
      ["weighCrate", "CrateSize", "max_load", "MAX_LOAD"],
    ],
    ["booking ZX81QP on\\nrowCount", ["ZX81QP", "rowCount"]],
    ["Orchard console.log README 123456 a.ts myVar", []],
  ])("the facts in %j are %j", (text, facts) => {
    expect([...findFacts(text)]).toEqual(facts);
  });
});

test("the share of user messages counts those shown whole, or quoted", async () => {
  expect((await measure(without(1))).measures.userMessagesVisible).toBe(3 / 4);
  const quoting = (history) => ({ messages: history.with(1, user('Said: "Fix the scale."')) });
  expect((await measure(quoting)).measures.userMessagesVisible).toBe(1);
});

test("blocked time counts what prepare waits for, and not work that it leaves running", async () => {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const { measures } = await measure(async (history) => {
    void pause(7_000_000);
    await pause(3_600_000);
    return whole(history);
  });
  expect(measures.waitedMs).toBe(3 * 3_600_000);
  expect(measures.blockedMs).toBe(measures.waitedMs + measures.computeMs);
});

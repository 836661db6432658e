import { readConversation } from "@elbowroom/messages/entries";
import { countTokens } from "@elbowroom/token-budget";
import { describe, expect, test } from "vitest";
import { findLines } from "../../src/replay/measures/quoted-lines.js";
import { planReplay } from "../../src/replay/replay-input.js";
import { runStrategy } from "../../src/replay/run-strategy.js";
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
function measure(prepare, size = { contextWindow: 8000 }, { list = messages, logged } = {}) {
  const conversation = readConversation({ model, messages: list }, { format: "openai-chat" });
  const input = planReplay(conversation, { size: { model, ...size }, stepMs: 1000, logged });
  return runStrategy(input, {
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
    expect(measures.refusedRequests).toBe(faults.includes("invalid") ? 1 : 0);
  });

  test("one token over the limit is broken, and none over is not", async () => {
    const size = tokens(messages.slice(0, 6));
    const at = async (maxInputTokens) => (await measure(whole, { maxInputTokens })).steps[2].faults;
    expect([await at(size), await at(size - 1)]).toEqual([[], ["overBudget"]]);
  });
});

describe("a request's price", () => {
  const [first, second, third] = [2, 4, 6].map((end) => tokens(messages.slice(0, end)));
  const growing = 1.25 * third + 0.1 * (first + second);

  test("is 0.1 for the prefix shared with the previous request, and 1.25 for the rest", async () => {
    expect((await measure(whole)).measures.bill).toBe(Math.round(growing));
  });

  test("shares nothing after a dropped message", async () => {
    const last = tokens([0, 1, 4, 5].map((at) => messages[at]));
    const cost = 1.25 * (second + last - first) + 0.1 * (first + first);
    expect((await measure(without(2, 3))).measures.bill).toBe(Math.round(cost));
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
    expect(measures.bill).toBe(Math.round(1.25 * sent));
  });

  test("includes a summarizer's input, at the same prices", async () => {
    const job = [...messages.slice(0, 4), user("Summarize.")];
    const { measures } = await measure((history, { chargeSummary }) => {
      if (history.length === 6) chargeSummary({ model, messages: job }, "openai-chat");
      return whole(history);
    });
    const price = 0.1 * second + 1.25 * (tokens(job) - second);
    expect(measures.summarizerCost).toBe(Math.round(price));
    expect(measures.bill).toBe(Math.round(growing + price));
  });
});

describe("the bill", () => {
  const [first, second, third] = [2, 4, 6].map((end) => tokens(messages.slice(0, end)));
  const bill = async (logged, prepare = whole) =>
    (await measure(prepare, undefined, { logged })).measures.bill;

  test("writes all again after a pause that is longer than the cache lasts", async () => {
    const after = (pauseMs) => bill((_, at) => ({ atMs: 1 + at + (at === 2 ? pauseMs - 1 : 0) }));
    expect(await after(300_000)).toBe(Math.round(1.25 * third + 0.1 * (first + second)));
    expect(await after(300_001)).toBe(Math.round(1.25 * (second + third) + 0.1 * first));
  });

  test("counts at every step what the first real request held beyond the recording", async () => {
    const call = { tokens: { input: first + 1000, cacheRead: 0, cacheWrite: 0, output: 0 } };
    expect((await bill(() => ({ call }))) - (await bill())).toBe(1250 + 100 + 100);
  });

  test("counts what a summarizer wrote, at the price of output", async () => {
    const writing = (history, { chargeSummaryText }) => {
      chargeSummaryText("one two");
      return whole(history);
    };
    expect((await bill(undefined, writing)) - (await bill())).toBe(3 * 2 * 5);
  });
});

describe("quoted lines", () => {
  const code = [1, 2, 3, 4].map((n) => `const crate${n} = weigh(rows[${n}], pounds);`);
  const read = code.map((line, at) => `${at + 1}→  ${line}`).join("\n");
  const edit = call("b", "edit", { old: code.join("\n"), new: "const grams = 1000 * kilograms;" });
  const list = messages.with(3, result("a", read)).with(6, edit);
  const showing = async (count) => {
    const kept = result("a", code.slice(0, count).join("\n"));
    const prepare = (history) => whole(history.length < 6 ? history : history.with(3, kept));
    return measure(prepare, undefined, { list });
  };

  test("are those of a reply's arguments that the history held, and under 75% is a miss", async () => {
    const all = { quotedLines: 4, quotingSteps: 1 };
    expect((await showing(3)).measures).toMatchObject({
      ...all,
      quotedLinesVisible: 0.75,
      misses: 0,
    });
    expect((await showing(2)).measures).toMatchObject({
      ...all,
      quotedLinesVisible: 0.5,
      misses: 1,
    });
  });

  test("a miss is billed as one more request, which brings 2,000 tokens", async () => {
    const { measures, steps } = await showing(2);
    const [first, second, third] = steps.map((step) => step.tokens);
    const shared = tokens(list.slice(0, 3));
    const unmissed = 1.25 * (second + third - shared) + 0.1 * (first + shared);
    const reread = 0.1 * steps[2].tokens + 1.25 * 2000;
    expect(Math.abs(measures.bill - unmissed - reread)).toBeLessThanOrEqual(1);
  });

  test.each([
    [`src/scale.ts:12:  ${code[0]}`, [code[0]]],
    [`+\t${code[0].replace(" =", "   =")}`, [code[0]]],
    ["return total + crate;\nhttps://example.com/a/very/long/path twice", []],
  ])("the lines in %j are %j", (text, lines) => {
    expect([...findLines([{ parts: [{ kind: "text", text }] }])]).toEqual(lines);
  });
});

describe("actions", () => {
  const refund = (order) => [
    call(order, "refund", { order, currency: "EUR" }),
    result(order, "paid"),
  ];
  const look = [call("c", "get_order", { order: "C39" }), result("c", "open")];
  const list = [
    system,
    user("Refund."),
    ...refund("A17"),
    ...refund("B28"),
    ...look,
    assistant("Done."),
  ];

  test.each([
    ["", ["A17", "B28"]],
    ["Called refund for B28, in EUR", ["A17"]],
    ['refund({"order":"A17"})\nrefund({"order":"B28"})', []],
    ["refund in EUR\nA17 and B28 are orders\nrefund A170", ["A17", "B28"]],
  ])("with %j in their place, %j are forgotten", async (notes, orders) => {
    const prepare = (history) =>
      whole(history.length < 8 ? history : [system, list[1], user(`Notes: ${notes}`)]);
    const { measures, forgottenActions } = await measure(prepare, undefined, { list });
    expect(forgottenActions.map((action) => action.arguments)).toEqual(
      orders.map((order) => `${order} EUR`),
    );
    expect(measures).toMatchObject({ actions: 2, actionsVisible: 1 - orders.length / 5 });
  });
});

test("the share of user messages counts those shown whole, or quoted", async () => {
  expect((await measure(without(1))).measures.userMessagesVisible).toBe(3 / 4);
  const quoting = (history) => ({ messages: history.with(1, user('Said: "Fix the scale."')) });
  expect((await measure(quoting)).measures.userMessagesVisible).toBe(1);
});

test("blocked time counts what prepare waits for, and not work that it leaves running", async () => {
  const { measures } = await measure(async (history, { clock }) => {
    void clock.sleep(7_000_000);
    await clock.sleep(3_600_000);
    return whole(history);
  });
  expect(measures.waitedMs).toBe(3 * 3_600_000);
  expect(measures.blockedMs).toBe(measures.waitedMs + measures.computeMs);
});

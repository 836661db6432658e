import { expect, onTestFinished, test, vi } from "vitest";
import { render } from "../../messages/tests/support/render.js";
import {
  filledTo,
  hang,
  MODEL,
  prose,
  rig,
  round,
  rounds,
  S,
  sizeOf,
  succeed,
  text,
  U,
} from "./support/chat.js";
import { user, work } from "./support/steps.js";

const MINUTE = 60_000;
const TARGET = 5_000;
const WIDE = { maxInputTokens: 100_000, targetTokens: TARGET };

async function reportsOf({ compactor }, steps, start = [S(), U()], settles = true) {
  const reports = [];
  for (let step = 1; step <= steps; step++) {
    reports.push((await compactor.prepare([...start, ...rounds(step)])).report);
    if (settles) await compactor.idle();
  }
  await compactor.close();
  return reports;
}

test.each([
  ["no model", undefined, {}],
  ["a model", succeed, {}],
  ["a model that never answers", hang, {}],
  ["a model that may not work in the background", hang, { background: false }],
])("with %s, the target holds within a fifth and no call waits", async (_, summarize, options) => {
  const reports = await reportsOf(
    rig(summarize, { ...WIDE, ...options }),
    90,
    undefined,
    summarize !== hang,
  );
  expect(Math.max(...reports.map(({ used }) => used))).toBeLessThan(TARGET * 1.2);
  expect(reports.filter(({ waitedMs }) => waitedMs > 0)).toEqual([]);
  expect(reports.filter(({ actions }) => actions.length > 0).length).toBeLessThan(10);
});

test("a summary request repeats the live request but for its newest round, and each compaction has one", async () => {
  const parts = rig(succeed, WIDE);
  const live = filledTo(1.02, { size: { model: MODEL, maxInputTokens: TARGET } });
  await parts.compactor.prepare(live);
  await parts.compactor.idle();
  expect(parts.jobs[0].request.slice(0, live.length - 2)).toEqual(live.slice(0, -2));

  const long = rig(succeed, WIDE);
  const summaries = (await reportsOf(long, 90)).filter(({ actions }) => actions.length > 0);
  expect(summaries.map(({ summary }) => summary.match(/NARRATIVE-(\d+)/)[1])).toEqual(
    summaries.map((_, at) => `${at + 1}`),
  );
});

test.each([4_000, 5_000, 6_000, 8_000])(
  "in a window of %i, too full to repeat whole, every summary that is paid for is used",
  async (contextWindow) => {
    const parts = rig(succeed, { contextWindow, maxInputTokens: undefined, maxOutputTokens: 200 });
    const used = new Set();
    const messages = [S(), U()];
    for (let step = 1; step <= 90; step++) {
      messages.push(...round(step, { result: prose(150 + ((step * 37) % 200), step) }));
      const { summary } = (await parts.compactor.prepare([...messages])).report;
      used.add(summary?.match(/NARRATIVE-\d+/)?.[0]);
      await parts.compactor.idle();
    }
    used.delete(undefined);
    expect(used.size).toBeGreaterThan(2);
    // The last may still be waiting for its turn.
    expect(parts.attempts().length - used.size).toBeLessThanOrEqual(1);
  },
);

test("the newest round is never clipped for a target", async () => {
  const messages = [S(), U(), ...rounds(20), ...round(99, { result: prose(20_000) })];
  const { request } = await rig(undefined, WIDE).compactor.prepare(messages);
  expect(request.at(-1)).toBe(messages.at(-1));
});

test("above a large prompt, a compaction frees more of the room, so that it comes less often", async () => {
  const shareLeft = async (prompt) => {
    const parts = rig(undefined, { ...WIDE, targetTokens: prompt + 8_000 });
    const reports = await reportsOf(parts, 90, [S(prose(prompt)), U()]);
    return (reports.find(({ actions }) => actions.length > 0).used - prompt) / 8_000;
  };
  expect(await shareLeft(6_000)).toBeLessThan((await shareLeft(100)) - 0.05);
});

test("just above a large protected part, nothing is compacted until that can pay", async () => {
  const reports = await reportsOf(rig(undefined, WIDE), 8, [S(prose(4_800)), U()]);
  expect(reports.at(-1).used).toBeGreaterThan(TARGET * 1.2);
  expect(reports.flatMap(({ actions }) => actions)).toEqual([]);
});

test.each([
  [21, 11 * MINUTE, {}, true],
  [21, 9 * MINUTE, {}, false],
  [21, 2 * 60 * MINUTE, { model: "gpt-4.1" }, false],
  [10, 61 * MINUTE, {}, false],
  [21, 23 * 60 * MINUTE, { model: "gpt-5.5" }, false],
  [21, 25 * 60 * MINUTE, { model: "gpt-5.5" }, true],
  [21, 2 * 60 * MINUTE, { model: "a-local-model" }, false],
  [21, 6 * MINUTE, { cacheTtlMs: 5 * MINUTE }, true],
  [21, 61 * MINUTE, { cacheTtlMs: 120 * MINUTE }, false],
  [21, 61 * MINUTE, { targetTokens: undefined, maxInputTokens: 5_600 }, false],
])(
  "at %i rounds, after %i ms and with %j, a cold cache compacts: %s",
  async (size, idleMs, options, does) => {
    const { compactor, jobs } = rig(succeed, { ...WIDE, ...options });
    const { report } = await compactor.prepare([S(), U(), ...rounds(size)], { idleMs });
    expect(report.actions.length > 0).toBe(does);
    if (does) expect(jobs).toEqual([]);
  },
);

test.each([
  [21, true],
  [19, false],
])(
  "a pause since round %i is noticed, unless another replica served calls meanwhile",
  async (seen, does) => {
    vi.useFakeTimers({ toFake: ["performance"] });
    onTestFinished(() => void vi.useRealTimers());
    const { compactor } = rig(undefined, WIDE);
    await compactor.prepare([S(), U(), ...rounds(seen)]);
    vi.advanceTimersByTime(61 * MINUTE);
    const { report } = await compactor.prepare([S(), U(), ...rounds(22)]);
    expect(report.actions.length > 0).toBe(does);
  },
);

test.each([
  [{ cache_control: { type: "ephemeral" } }, "claude-sonnet-4-5", true],
  [{ cache_control: { type: "ephemeral", ttl: "1h" } }, "claude-sonnet-4-5", false],
  [{ prompt_cache_options: { ttl: "30m" } }, "gpt-5.6-sol", false],
])("with %j on %s, the cache is surely gone after 40 minutes: %s", async (asked, model, isGone) => {
  const request = { model, messages: [S(), U(), ...rounds(21)], ...asked };
  const size = sizeOf(request, { model }).used;
  const { compactor } = rig(undefined, { ...WIDE, model, targetTokens: size * 1.2 });
  const { report } = await compactor.prepare(request, { idleMs: 40 * MINUTE });
  expect(report.actions.length > 0).toBe(isGone);
});

test("a long Claude conversation that asks for no caching is warned of, once", async () => {
  const warningsFor = async (more) => {
    const { compactor, events } = rig(undefined, {
      ...WIDE,
      model: "claude-sonnet-4-5",
      targetTokens: "auto",
    });
    const request = {
      ...render("anthropic", [user("Go."), ...work(120)]),
      model: "claude-sonnet-4-5",
      ...more,
    };
    for (const _ of [1, 2])
      await compactor.prepare(
        JSON.parse(text(request).replace(/,"cache_control":\{[^}]*\}(?!\}$)/g, "")),
      );
    return events.map(({ code }) => code);
  };
  expect(await warningsFor({})).toEqual(["NO_CACHING"]);
  expect(await warningsFor({ cache_control: { type: "ephemeral" } })).toEqual([]);
});

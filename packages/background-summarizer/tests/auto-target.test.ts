import { autoTarget, createCompactor, memoryStore } from "@elbowroom/background-summarizer";
import { expect, test } from "vitest";
import { hang, prose, rig, round, S, succeed, U } from "./support/chat.js";

const HOUR = 3_600_000;
const AUTO = { model: "gpt-5.6-sol", contextWindow: 1_000_000, targetTokens: "auto" };
const step = (n, tokens) => round(n, { said: tokens / 2, result: prose(tokens / 2, n) });
const steps = (count, tokens) => Array.from({ length: count }, (_, n) => step(n, tokens)).flat();

/** The report of the first compaction of a conversation that grows by `tokens` a step. */
async function firstCompaction(options, tokens = 4_000) {
  const compactor = createCompactor({ ...AUTO, ...options });
  const messages = [S(), U()];
  for (;;) {
    messages.push(...step(messages.length, tokens));
    const { report } = await compactor.prepare([...messages]);
    if (report.actions.length > 0) return report;
  }
}

test("where a write is dearer beside a read, it compacts later and keeps less", async () => {
  // The same tokenizer, with reads at a tenth and at a twentieth.
  const usual = await firstCompaction({ model: "gpt-6-sol" });
  const dear = await firstCompaction({ model: "gpt-6.1-sol" });
  expect(dear.usedBefore).toBeGreaterThan(usual.usedBefore);
  expect(dear.used).toBeLessThan(usual.used);
});

test("a cache that is written for an hour, as the request asks, is cut deeper", async () => {
  const kept = async (ttl) => {
    const model = "claude-sonnet-4-6";
    const cache_control = { type: "ephemeral", ttl };
    const request = { model, messages: [S(), U(), ...steps(80, 1_500)], cache_control };
    return (await createCompactor({ ...AUTO, model }).prepare(request)).report.used;
  };
  expect(await kept("1h")).toBeLessThan((await kept("5m")) * 0.9);
});

test("faster growth compacts at a larger size, near the one that autoTarget gives", async () => {
  const sizes = [];
  for (const stepTokens of [1_500, 6_000]) {
    const { usedBefore } = await firstCompaction({}, stepTokens);
    const expected = autoTarget(AUTO.model, { protectedTokens: 0, stepTokens });
    expect(Math.abs(usedBefore / expected - 1)).toBeLessThan(0.15);
    sizes.push(usedBefore);
  }
  expect(sizes[1]).toBeGreaterThan(sizes[0] * 1.3);
});

test("a large history of few steps stays put, unless the cache is gone", async () => {
  const messages = [S(), U(), ...steps(5, 25_000)];
  const actions = async (idleMs) =>
    (await createCompactor(AUTO).prepare(messages, { idleMs })).report.actions;
  expect(await actions(2 * HOUR)).toEqual([]);
  expect(await actions(25 * HOUR)).not.toEqual([]);
});

test("it stays under a price tier, even where compacting would not otherwise pay", async () => {
  const { usedBefore } = await firstCompaction({ model: "claude-haiku-5-5" }, 8_000);
  expect(usedBefore).toBeLessThan(100_000);
  expect(autoTarget("claude-haiku-5-5")).toBeLessThan(100_000);
});

test("a new replica on every step gives the requests of one that saw them all", async () => {
  const [steady, store] = [createCompactor(AUTO), memoryStore()];
  const messages = [S(), U()];
  const compactedAt = [];
  for (let n = 0; n < 60; n++) {
    messages.push(...step(n, n % 7 === 0 ? 15_000 : 2_000));
    const { request, report } = await steady.prepare([...messages]);
    const replica = createCompactor({ ...AUTO, store });
    expect((await replica.prepare([...messages])).request).toEqual(request);
    if (report.actions.length > 0) compactedAt.push(n);
  }
  expect(compactedAt).toHaveLength(2);
  expect(compactedAt[1] - compactedAt[0]).toBeGreaterThan(15);
});

test.each([
  ["answers", succeed, /NARRATIVE-1/],
  ["hangs", hang, /^(?!.*NARRATIVE)/s],
])("with a model that %s, one summary is asked for and nobody waits", async (_, model, summary) => {
  const { compactor, jobs } = rig(model, { ...AUTO, maxInputTokens: undefined });
  const messages = [S(), U()];
  let [report, sizeWhenAsked] = [];
  do {
    // Growth slows once the summary is under way, which must not put the compaction off.
    const tokens = jobs.length > 0 ? 2_000 : 6_000;
    messages.push(...round(messages.length, { said: tokens }));
    ({ report } = await compactor.prepare([...messages]));
    expect(report.waitedMs).toBe(0);
    if (report.summarizing) sizeWhenAsked ??= report.usedBefore;
    if (model === succeed) await compactor.idle();
  } while (report.actions.length === 0);
  await compactor.close();
  expect(jobs).toHaveLength(1);
  expect(report.summary).toMatch(summary);
  expect(report.usedBefore).toBeLessThan(sizeWhenAsked * 1.15 + 5_000);
});

test("autoTarget follows the prices, takes any model, and refuses a bad option", () => {
  const usual = autoTarget("claude-opus-4-6");
  expect(autoTarget(undefined)).toBe(usual);
  expect(autoTarget("claude-opus-5-5")).toBeGreaterThan(usual);
  expect(autoTarget("claude-opus-5-5", { cacheTtlMs: HOUR })).toBeGreaterThan(
    autoTarget("claude-opus-5-5"),
  );
  expect(autoTarget("claude-opus-4-6", { protectedTokens: 50_000 })).toBeGreaterThan(
    usual + 29_000,
  );
  expect(() => autoTarget("gpt-5", { stepTokens: -1 })).toThrow(/stepTokens/);
});

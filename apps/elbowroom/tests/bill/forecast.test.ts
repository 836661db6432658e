import { existsSync } from "node:fs";
import { join } from "node:path";
import { countText } from "@elbowroom/token-budget";
import { describe, expect, test } from "vitest";
import { NO_DATA, openData } from "../../../../scripts/benchmarks/data.js";
import { LOGS, makeSteps } from "../support/logs.js";
import { scratchHomes } from "./support.js";

const makeHome = scratchHomes();
const lines = 60;
const growth = countText(makeSteps(10, {}, { lines })[9].output, { model: "gpt-5.4" }) + 40;
const long = (changes, seed) => LOGS.codex(makeSteps(60, changes, { lines, growth, seed }));

async function forecast(log, ...targets) {
  const flags = targets.flatMap((target) => ["--target", target]);
  return (await makeHome({ "log.jsonl": log }).json(["log.jsonl", ...flags])).total;
}

test("a target saves, one too low pays more to reread, and one never reached changes nothing", async () => {
  const { usd, forecast: result } = await forecast(long(), "900k", "25k", "60k");
  const [low, high, never] = result.targets;
  expect(Math.abs(result.modelError)).toBeLessThan(0.02);
  expect(result.actual).toMatchObject({ misses: 0, quotedLinesVisible: 1 });
  expect(result.actual.usd).toBeCloseTo(usd, 9);
  expect(high.savedUsd).toBeGreaterThan(0);
  // Every step quotes a line from twenty steps before, which the low target no longer holds.
  expect(low.savedUsd).toBeLessThan(0);
  expect(low.usd + low.savedUsd).toBeCloseTo(usd, 9);
  expect(low.misses).toBeGreaterThan(30);
  expect(high.misses).toBeLessThan(5);
  expect(low.cutToHalf.quotedLinesVisible).toBeLessThan(0.5);
  for (const { savedShare, misses } of [never, never.cutToHalf]) {
    expect(Math.abs(savedShare)).toBeLessThan(0.001);
    expect(misses).toBe(0);
  }
});

test("beside an agent that compacted harder, the saving is negative and less is forgotten", async () => {
  // The second summary is the same text as the first, so the cache still has it.
  const again = { isCompacted: true, usage: { input: 10, cacheRead: 9_990 } };
  const result = (await forecast(long({ 20: { isCompacted: true }, 40: again }), "900k")).forecast;
  expect(Math.abs(result.modelError)).toBeLessThan(0.02);
  expect(result.actual.misses).toBeGreaterThan(30);
  expect(result.targets[0].misses).toBe(0);
  expect(result.targets[0].savedUsd).toBeLessThan(0);
});

test("the prompt that the log leaves out takes up part of the target", async () => {
  const misses = async (input) =>
    (await forecast(long({ 1: { usage: { input } } }), "100k")).forecast.targets[0].cutToHalf
      .misses;
  expect(await misses(1000)).toBe(0);
  expect(await misses(60_000)).toBeGreaterThan(5);
});

test("auto is forecast, beside a cut at the largest size that it reached", async () => {
  const [auto] = (await forecast(long({ 1: { usage: { input: 60_000 } } }), "auto")).forecast
    .targets;
  expect(auto).toMatchObject({ targetTokens: "auto", cutToHalf: { usd: expect.any(Number) } });
});

test.each([
  [
    "was made under a target",
    { 45: { usage: { input: 30_000, cacheRead: 0 } } },
    /from step 45, less was sent/,
  ],
  [
    "lacks much of what was sent",
    { 2: { usage: { input: 900_000 } } },
    /\d+% off its real input bill/,
  ],
])("a log that %s gets no forecast, and the reason", async (_, changes, reason) => {
  const { run, json } = makeHome({ "log.jsonl": long(changes) });
  const { total, conversations } = await json(["log.jsonl"]);
  expect(total.forecast).toBeNull();
  expect(conversations).toMatchObject([
    { forecast: null, forecastWithheld: expect.stringMatching(reason) },
  ]);
  expect((await run(["log.jsonl"])).stdout).toMatch(reason);
});

test("only the dearest conversations are forecast, and the screen says so", async () => {
  const { run, json } = makeHome({ "a.jsonl": LOGS.pi(makeSteps(2)), "b.jsonl": long({}, "b") });
  const flags = [".", "--forecasts", "1", "--target", "50k"];
  const { conversations } = await json(flags);
  expect(conversations).toMatchObject([{ forecast: { conversations: 1 } }, { forecast: null }]);
  expect((await run(flags)).stdout).toContain("Forecast for the dearest of 2");
});

const data = openData();
const logs = join(data?.folder ?? "", "logs");
const hasLogs = Boolean(data) && existsSync(logs);
if (!hasLogs) console.warn(`Skipping the recorded logs. ${NO_DATA}`);

describe.skipIf(!hasLogs)("recorded logs", () => {
  // The tokens and dollars are those of ccusage 20.0.24's report by session.
  test.each([
    ["cli-review.claude.jsonl", [15_896, 18_797_169, 518_286, 562], 14.6681],
    ["bridge-viewer.codex.jsonl", [1_566_076, 10_614_400, 0, 76_871], 7.7219],
    ["auth-audit.pi.jsonl", [491_787, 14_469_120, 0, 34_299], 10.7225],
    ["bridge-commands.opencode.json", [495_139, 3_325_432, 0, 69_063], 3.519],
  ])("%s has its own totals, and a model within a tenth of them", async (name, tokens, usd) => {
    const { total } = await makeHome().json([join(logs, name), "--target", "100k"]);
    expect(Object.values(total.tokens)).toEqual(tokens);
    expect(total.usd).toBeCloseTo(usd, 3);
    expect(Math.abs(total.forecast.modelError)).toBeLessThan(0.1);
  });
});

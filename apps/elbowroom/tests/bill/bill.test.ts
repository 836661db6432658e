import { symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  CWD,
  claudeCodeRecords,
  codexFork,
  codexItems,
  codexRecords,
  codexSays,
  LOGS,
  makeSteps,
  TASK,
} from "../support/logs.js";
import { chatSession, toJsonl } from "../support/recordings.js";
import { scratchHomes } from "./support.js";

const makeHome = scratchHomes();
const NO_FORECAST = ["--forecasts", "0"];
const HOUR_MS = 3_600_000;
const cold = (input) => ({ input, cacheRead: 0 });
const near = (usd) => expect.closeTo(usd, 8);
const billOf = async (log, flags = []) =>
  makeHome({ "log.jsonl": log }).json(["log.jsonl", ...NO_FORECAST, ...flags]);

// In April 2026, a million tokens of gpt-5.4 cost $2.50, $0.25 from the cache, and $15 as output.
const THREE_STEPS = { input: 12_000, cacheRead: 21_000, cacheWrite: 0, output: 150 };
const THREE_STEPS_USD = 0.03 + 0.00525 + 0.00225;

test("with no path, each agent's usual place is searched, and nothing else in it", async () => {
  const log = (agent) => LOGS[agent](makeSteps(3, {}, { seed: agent }));
  const { json } = makeHome({
    ".claude/projects/orchard/a.jsonl": log("claude-code"),
    ".claude/projects/orchard/sessions-index.json": "{}",
    ".claude/projects/orchard/empty.jsonl": toJsonl([{ type: "summary", leafUuid: "x" }]),
    ".codex/sessions/2026/04/01/rollout-a.jsonl": log("codex"),
    ".pi/agent/sessions/orchard/a.jsonl": log("pi"),
    ".gemini/tmp/orchard/chats/session-a.jsonl": log("gemini-cli"),
    ".gemini/tmp/orchard/logs.json": "[]",
    ".qwen/projects/orchard/chats/a.jsonl": log("qwen-code"),
    ".local/share/opencode/auth.json": "{}",
  });
  const { code, stderr, conversations, total } = await json(NO_FORECAST);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  const agents = ["claude-code", "codex", "gemini-cli", "pi", "qwen-code"];
  expect(conversations.map(({ agent }) => agent).sort()).toEqual(agents);
  const each = { model: "gpt-5.4", steps: 3, tokens: THREE_STEPS, usd: near(THREE_STEPS_USD) };
  for (const one of conversations) expect(one).toMatchObject({ ...each, cacheMisses: [] });
  expect(total).toMatchObject({ steps: 15, usd: near(5 * THREE_STEPS_USD) });
});

test("an agent's own variable moves its place", async () => {
  const { home, json } = makeHome({ "moved/sessions/a.jsonl": LOGS.codex(makeSteps(3)) });
  const { total } = await json(NO_FORECAST, { env: { CODEX_HOME: join(home, "moved") } });
  expect(total.tokens).toEqual(THREE_STEPS);
});

test("with no log anywhere, it says where it looked", async () => {
  const { code, stdout, stderr } = await makeHome().run([]);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toMatch(/found no log.*\.claude.projects.*\.codex.sessions/s);
});

test("writes for an hour and long-context tiers have their own prices", async () => {
  const model = "claude-sonnet-4-5";
  const steps = makeSteps(2, {
    1: { model, usage: { input: 200_000, forAnHour: 200_000, output: 1000 } },
    2: { model, usage: { output: 1000 } },
  });
  const { total } = await billOf(LOGS["claude-code"](steps));
  expect(total.usdByKind).toEqual({
    cacheRead: near(0.12),
    cacheWrite5m: 0,
    cacheWrite1h: near(1.2),
    input: near(0.006),
    output: near(0.015 + 0.0225),
  });
  expect(total.tierUsd).toEqual(near(0.06 + 0.003 + 0.0075));
});

test("a model with no price has tokens and no dollars, and the total says so", async () => {
  const { json, run } = makeHome({
    "a.jsonl": LOGS.pi(makeSteps(1, { 1: { model: "orchard-7b" } })),
    "b.jsonl": LOGS.codex(makeSteps(3)),
  });
  const { conversations, total } = await json([".", ...NO_FORECAST]);
  expect(conversations[1]).toMatchObject({ usd: null, tokens: { input: 10_000 } });
  expect(total).toMatchObject({ usd: near(THREE_STEPS_USD), unpriced: ["orchard-7b"] });
  expect((await run(["a.jsonl"])).stdout).toMatch(/for want of a price: orchard-7b/);
});

test("a new model has its sibling's price, marked as a guess, until --price sets one", async () => {
  const model = "claude-opus-5-6";
  const { run, json } = makeHome({ "a.jsonl": LOGS.pi(makeSteps(1, { 1: { model } })) });
  const { stdout } = await run([".", "--by", "model"]);
  expect(stdout).toMatch(/^~\$0\.04 for.*claude-opus-5-6 +~\$0\.04.*priced as claude-opus-5-5/s);
  const { total } = await json([".", "--price", `${model}=10,0,0,100`, "--target", "9m"]);
  expect(total).toMatchObject({ usd: near(0.105), guessed: [] });
  expect(total.forecast.actual.usd).toEqual(near(0.105));
});

test("fast and regional service and an advisor's tokens are priced", async () => {
  const advice = { type: "advisor_message", model: "claude-opus-5-5", input_tokens: 100_000 };
  const more = { speed: "fast", inference_geo: "us", iterations: [advice] };
  const steps = makeSteps(1, { 1: { model: "claude-opus-5", usage: { output: 1000, more } } });
  const { total, groups } = await billOf(LOGS["claude-code"](steps), ["--by", "model"]);
  expect(groups).toMatchObject([
    { key: "claude-opus-5-5", usd: near(0.4 * 1.1), steps: 0 },
    { key: "claude-opus-5", usd: near(0.075 * 2.2), steps: 1 },
  ]);
  expect(total.surchargeUsd).toEqual(near(0.04 + 0.09));
});

test("--by shares out the total, a conversation's calls going to their own day and model", async () => {
  const late = { pauseMs: 14 * HOUR_MS, model: "gpt-5.5" };
  const { json } = makeHome({
    "a.jsonl": LOGS.codex(makeSteps(3, { 3: late })),
    "b.jsonl": LOGS.pi(makeSteps(1, {}, { seed: "b" })).replace(CWD, "/barn"),
  });
  const steps = async (by, env) => {
    const { groups, total } = await json([".", "--by", by], { env });
    expect(groups.reduce((sum, { usd }) => sum + usd, 0)).toEqual(near(total.usd));
    return groups.map(({ key, steps }) => `${key} ${steps}`);
  };
  expect(await steps("day")).toEqual(["2026-04-01 4"]);
  expect(await steps("day", { TZ: "Asia/Tokyo" })).toEqual(["2026-04-01 3", "2026-04-02 1"]);
  expect(await steps("project")).toEqual(["/orchard 3", "/barn 1"]);
  expect(await steps("model")).toEqual(["gpt-5.4 3", "gpt-5.5 1"]);
  expect(await steps("agent")).toEqual(["codex 3", "pi 1"]);
});

test("logs that are piped in together cost what they do apart", async () => {
  const input = Object.entries(LOGS)
    .map(([seed, log]) => log(makeSteps(3, {}, { seed })))
    .join("");
  const { total } = await makeHome().json(["-", ...NO_FORECAST], { input });
  expect(total).toMatchObject({ conversations: 6, usd: near(6 * THREE_STEPS_USD) });
});

test("subagents count under their parent, with their steps and model, and not as echoes", async () => {
  const mini = { model: "gpt-5.4-mini" };
  const steps = (seed) => makeSteps(2, { 1: mini, 2: mini }, { seed });
  const own = claudeCodeRecords(steps("a"), { sessionId: "s1", agentId: "a", isSidechain: true });
  const echo = { type: "progress", data: { message: own[1] } };
  const spawned = (id, parent_thread_id) => {
    const records = codexRecords(steps(id));
    Object.assign(records[0].payload, {
      id,
      source: { subagent: { thread_spawn: { parent_thread_id } } },
    });
    return toJsonl(records);
  };
  const { conversations, total } = await makeHome({
    "a.jsonl": toJsonl([...claudeCodeRecords(makeSteps(3)), echo]),
    "a/subagents/agent-a.jsonl": toJsonl(own),
    "b.jsonl": LOGS.codex(makeSteps(3, {}, { seed: "b" })),
    "c.jsonl": spawned("child", "b1"),
    "d.jsonl": spawned("grandchild", "child"),
  }).json([".", ...NO_FORECAST]);
  const subagent = { ...mini, steps: 2, tokens: { input: 11_000, output: 100 } };
  expect(conversations).toMatchObject([
    { agent: "codex", model: "gpt-5.4", steps: 7, subagents: [subagent, subagent] },
    { agent: "claude-code", model: "gpt-5.4", steps: 5, subagents: [subagent] },
  ]);
  expect(total).toMatchObject({ conversations: 2, steps: 12, tokens: { input: 57_000 } });
});

test("--since leaves out the past that a Codex fork copied", async () => {
  const { parent, fork } = codexFork(makeSteps(3, { 3: { pauseMs: 24 * HOUR_MS } }), 2, "copy");
  const { json } = makeHome({ "parent.jsonl": toJsonl(parent), "fork.jsonl": toJsonl(fork) });
  const tokens = async (...flags) => (await json([".", ...NO_FORECAST, ...flags])).total.tokens;
  expect(await tokens()).toEqual(THREE_STEPS);
  expect(await tokens("--since", "2026-04-02")).toMatchObject({ input: 1000, cacheRead: 11_000 });
});

test("a log with no usage has steps and no dollars", async () => {
  const header = { id: "session", timestamp: "2025-08-01T09:00:00Z", instructions: null };
  const log = toJsonl([header, codexSays("user", TASK), ...makeSteps(3).flatMap(codexItems)]);
  const { code, conversations } = await billOf(log);
  expect(code).toBe(0);
  expect(conversations).toMatchObject([{ agent: "codex", steps: 3, usd: null, forecast: null }]);
});

describe("a cache miss", () => {
  const steps = makeSteps(9, {
    3: { pauseMs: HOUR_MS, usage: cold(12_000) },
    4: { pauseMs: HOUR_MS },
    5: { usage: { input: 10_000, cacheRead: 4000 } },
    7: { isCompacted: true },
    9: { model: "gpt-5.5", usage: cold(12_000) },
  });

  test.each(Object.keys(LOGS))("in a log of %s has its step, cause and cost", async (agent) => {
    expect((await billOf(LOGS[agent](steps))).conversations[0].cacheMisses).toEqual([
      { step: 3, cause: "pause", tokens: 11_000, usd: near(11_000 * 2.25e-6) },
      { step: 5, cause: "unknown", tokens: 9000, usd: near(9000 * 2.25e-6) },
      { step: 7, cause: "compaction", tokens: 10_000, usd: near(10_000 * 2.25e-6) },
      { step: 9, cause: "model", tokens: 11_000, usd: near(11_000 * 4.5e-6) },
    ]);
  });

  test("is not blamed on a pause that the cache was paid to outlast", async () => {
    const model = "claude-sonnet-4-5";
    const hourly = { model, usage: { ...cold(10_000), forAnHour: 10_000 } };
    const paused = (pauseMs) => ({ ...hourly, pauseMs });
    const log = makeSteps(3, { 1: hourly, 2: paused(HOUR_MS / 2), 3: paused(HOUR_MS) });
    const { conversations } = await billOf(LOGS["claude-code"](log));
    expect(conversations[0].cacheMisses.map(({ cause }) => cause)).toEqual(["unknown", "pause"]);
  });
});

test("a result is reread by each request after the first that sends it, until a compaction", async () => {
  const reread = async (changes) => {
    const steps = makeSteps(10, changes, { lines: 100, growth: 2000 });
    return (await billOf(LOGS.pi(steps))).total.rereads;
  };
  const [whole] = await reread({});
  const [compacted] = await reread({ 6: { isCompacted: true } });
  expect(whole).toMatchObject({ name: "read", usd: near(whole.tokens * 0.25e-6) });
  expect(whole.tokens / 2000).toBeCloseTo(1 + 2 + 3 + 4 + 5 + 6 + 7 + 8, 0);
  expect(compacted.tokens / 2000).toBeCloseTo(2 * (1 + 2 + 3), 0);
});

test.each(Object.keys(LOGS))("calls that a resumed log of %s repeats count once", async (agent) => {
  const [first, resumed] = [2, 3].map((count) => LOGS[agent](makeSteps(count)));
  const { home, json } = makeHome({ "b/first.json": first, "a/resumed.json": resumed });
  utimesSync(join(home, "b/first.json"), new Date("2026-04-02"), new Date("2026-04-02"));
  symlinkSync(home, join(home, "a/loop"));
  const { conversations, total } = await json([".", "b/first.json", ...NO_FORECAST]);
  expect(total.tokens).toEqual(THREE_STEPS);
  expect(conversations).toMatchObject([
    { steps: 2, repeatedCalls: 0 },
    { steps: 1, repeatedCalls: 2 },
  ]);
});

test("--since counts the calls from then on", async () => {
  const log = LOGS.codex(makeSteps(3, { 3: { pauseMs: 24 * HOUR_MS } }));
  const { total } = await billOf(log, ["--since", "2026-04-02"]);
  expect(total).toMatchObject({ steps: 1, tokens: { input: 1000, cacheRead: 11_000 } });
  expect(await billOf(log, ["--since", "2026-04-03"])).toMatchObject({
    code: 0,
    conversations: [],
  });
});

test("a file that cannot be read is named and skipped", async () => {
  const log = LOGS.codex(makeSteps(3));
  const { json } = makeHome({
    "logs/good.jsonl": log,
    "logs/torn.jsonl": log.replace("\n", "\n{{\n"),
    "logs/request.json": JSON.stringify(chatSession(1)),
  });
  const { code, stderr, total, skipped, notes } = await json([
    "logs",
    "gone.jsonl",
    ...NO_FORECAST,
  ]);
  expect({ code, tokens: total.tokens }).toEqual({ code: 0, tokens: THREE_STEPS });
  expect(skipped).toHaveLength(2);
  expect(notes).toEqual(["logs/torn.jsonl: line 2 is damaged, and was skipped."]);
  expect(stderr).toMatch(/request.json: is no log that we know/);
  expect(stderr).toMatch(/gone.jsonl: no such file/);
});

test("the screen answers what, why and what if, within 80 columns", async () => {
  const input = LOGS.opencode(makeSteps(4, { 3: { pauseMs: HOUR_MS, usage: cold(12_000) } }));
  const { stdout } = await makeHome().run(["-"], { input });
  expect(stdout).toMatch(/^\$0\.07 for 1 conversation of 4 steps\n.*list prices.*subscription/);
  expect(stdout).toMatch(/\nread +\$0\.\d+ +A pause +1 +\$0\.02\n/);
  expect(stdout).toMatch(/Forecast for this conversation.*--target 100k.*not a live run/s);
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
});

test.each([
  [["--since", "01/02/2026"], /such as 2026-03-31/],
  [["--since", "2026-02-31"], /such as 2026-03-31/],
  [["--by", "week"], /day, project, model, agent/],
  [["--price", "gpt-5.4=1,2"], /MODEL=IN,WRITE,READ,OUT/],
  [["--target", "big"], /number of tokens/],
  [["--html", "log.jsonl"], /never overwritten/],
])("%j is bad usage", async (flags, message) => {
  const { code, stderr } = await billOf(LOGS.pi(makeSteps(1)), flags);
  expect(code).toBe(2);
  expect(stderr).toMatch(message);
});

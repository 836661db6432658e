// Everything that a compactor does over generated lives of conversations, as digests. They change
// only when behaviour does. The summarizers are scripted, and time is faked so that runs repeat.
import { createHash } from "node:crypto";
import { createCompactor, memoryStore } from "@elbowroom/background-summarizer";
import { createBudget } from "@elbowroom/token-budget";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { render } from "../../messages/tests/support/render.js";
import { prose } from "./support/chat.js";

beforeEach(() => void vi.useFakeTimers({ now: 1_700_000_000_000 }));
afterEach(() => void vi.useRealTimers());

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const SUMMARIZERS = [
  async (n) => sleep(300).then(() => `Summary ${n}.`),
  async (n) => sleep(2_700).then(() => `Summary ${n}. ${prose(150, n)}`),
  async (n) => sleep(14_100).then(() => `Late summary ${n}.`),
  async () => sleep(700).then(() => Promise.reject(new Error("503"))),
  () => new Promise(() => {}),
  async (n, { mode }) => sleep(900).then(() => (mode === "full" ? "" : `Simple summary ${n}.`)),
];

const seen = new Set();
afterAll(() =>
  expect([...seen]).toEqual(
    expect.arrayContaining([
      ...["clip", "mask", "summary", "cut", "restore", "overflow", "lease", "CANNOT_FIT"],
      ...["early", "startAt", "blockAt", "manual", "timeout", "stale", "failed", "simple"],
    ]),
  ),
);

async function live(seed) {
  let state = seed * 7_919 + 1;
  const below = (n) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % n;
  };
  const format = seed % 3 ? "openai-chat" : "anthropic";
  const hash = createHash("sha256");
  let log = { requests: [], jobs: [], events: [], writes: [] };
  const shared = memoryStore();
  const store = {
    get: shared.get,
    add(key, value, options) {
      seen.add(key.split("-")[0]);
      log.writes.push([key, value, options]);
      return shared.add(key, value, options);
    },
    delete: (key) => log.writes.push(key) && shared.delete(key),
  };
  let [summarizer, jobs] = [SUMMARIZERS[seed % 6], 0];
  const replica = (maxInputTokens) =>
    createCompactor({
      model: "gpt-4o",
      maxInputTokens,
      store,
      waitMs: 10_000,
      summaryTimeoutMs: 40_000,
      background: seed % 7 > 0,
      simulateFailures: seed % 4 ? 0 : 0.3,
      summarize:
        seed % 5 === 0
          ? undefined
          : (job) => {
              log.jobs.push({ ...job, signal: undefined });
              return summarizer(++jobs, job);
            },
      onEvent(event) {
        log.events.push(event);
        for (const word of [event.type, ...(event.actions ?? [])]) seen.add(word);
        for (const key of ["trigger", "mode", "outcome"]) seen.add(event.attempt?.[key]);
      },
    });
  const replicas = [replica(5_000), replica(5_000)];
  const wide = replica(200_000);
  const steps = [
    { kind: "system", text: prose(seed % 8 ? 20 : 2_600) },
    { kind: "user", text: "Fix the parser." },
  ];
  const talkative = seed % 2 ? 200 : 15;
  const budget = createBudget({ model: "gpt-4o", maxInputTokens: 5_000, format });

  for (let step = 0; step < 70; step++) {
    const resultTokens = below(25) ? below(420) : 1_000 + below(5_000);
    const calls = [{ id: `call_${step}`, name: "read", input: { path: `src/file${step}.ts` } }];
    steps.push(
      {
        kind: "reply",
        text: prose(1 + below(talkative), step),
        calls,
        reasons: true,
        serial: step,
      },
      { kind: "result", id: `call_${step}`, name: "read", text: prose(1 + resultTokens, step) },
    );
    if (!below(9)) steps.push({ kind: "user", text: prose(below(12) ? 9 : 6_000, step) });
    if (!below(20)) summarizer = SUMMARIZERS[below(6)];
    const request = render(format, steps);
    const [one, other] = seed % 2 || below(2) ? replicas : replicas.toReversed();
    const refuseOnce = (sent, { report }) => {
      log.requests.push({ sent, report });
      if (log.requests.length > 1 || budget.measure(sent).used < 3_500) return "ok";
      throw new Error("prompt is too long: 5400 tokens > 4800 maximum");
    };
    const kinds = [
      () => [one.compact(request, { focus: below(2) ? "the lexer" : undefined })],
      () => [one.run(request, refuseOnce)],
      () => [wide.prepare(request)],
      () => [one.prepare(request), other.prepare(request)],
      () => [one.prepare(request), sleep(50).then(() => other.prepare(request))],
      () => [one.prepare(request), sleep(50).then(() => one.prepare(request))],
    ];
    const pending = (kinds[below(36)] ?? (() => [one.prepare(request)]))();
    let results;
    Promise.all(pending.map((call) => call.catch(({ code }) => seen.add(code) && code))).then(
      (all) => (results = all),
    );
    while (!results) await vi.advanceTimersByTimeAsync(250);
    await vi.advanceTimersByTimeAsync(1_000);
    hash.update(JSON.stringify([results, log], sortedKeys));
    log = { requests: [], jobs: [], events: [], writes: [] };
  }
  await Promise.all([...replicas, wide].map((compactor) => compactor.close()));
  return hash.digest("hex").slice(0, 16);
}

const sortedKeys = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;

test("every request, report, job, event and store write is as it was", async () => {
  const digests = [];
  for (let seed = 1; seed <= 42; seed++) digests.push(await live(seed));
  expect(digests).toMatchSnapshot();
});

import { expect, test } from "vitest";
import { namedEvent } from "../../../../packages/adapters/tests/support/wires/wire.js";
import { estimateOther } from "../../src/run/through-proxy/bill/estimate.js";
import { watchUsage } from "../../src/run/through-proxy/bill/watch-usage.js";

const MINUTE = 60_000;
const step = (inputTokens, cacheReadTokens, other, more = {}) => ({
  model: "m",
  conversationId: "c",
  atMs: 0,
  isCompaction: false,
  otherSize: other / inputTokens,
  usage: {
    inputTokens,
    cacheReadTokens,
    cacheWriteTokens: inputTokens - cacheReadTokens,
    hourWriteTokens: 0,
    outputTokens: 1,
  },
  ...more,
});
const readsAndWrites = (steps, wasObserved) =>
  estimateOther(steps, wasObserved).map(({ usage }) =>
    [usage.cacheReadTokens, usage.cacheWriteTokens].map(Math.round),
  );

test("without us, a compaction would not have cost the cache, but a pause still would", () => {
  const steps = [
    step(90, 0, 90),
    step(100, 90, 100),
    step(40, 0, 110, { isCompaction: true }),
    step(50, 40, 120),
    step(60, 0, 130, { atMs: 20 * MINUTE }),
  ];
  expect(readsAndWrites(steps, false)).toEqual([
    [0, 90],
    [90, 10],
    [100, 10],
    [110, 10],
    [0, 130],
  ]);
});

test("a compaction that was only observed is charged its rewrite", () => {
  const steps = [step(100, 0, 100), step(110, 100, 40, { isCompaction: true }), step(120, 110, 50)];
  expect(readsAndWrites(steps, true)).toEqual([
    [0, 100],
    [0, 40],
    [40, 10],
  ]);
});

test("a stream's usage is put together from its first event and its last", async () => {
  const cache_creation = { ephemeral_1h_input_tokens: 15 };
  const usage = {
    input_tokens: 5,
    cache_read_input_tokens: 100,
    cache_creation_input_tokens: 20,
    cache_creation,
    output_tokens: 1,
  };
  const events = [
    { type: "message_start", message: { usage } },
    { type: "message_delta", usage: { output_tokens: 42 } },
  ]
    .map(namedEvent)
    .join("");
  const seen = [];
  expect(await watchUsage(new Response(events), (billed) => seen.push(billed)).text()).toBe(events);
  expect(seen).toEqual([
    {
      inputTokens: 125,
      cacheReadTokens: 100,
      cacheWriteTokens: 20,
      hourWriteTokens: 15,
      outputTokens: 42,
    },
  ]);
});

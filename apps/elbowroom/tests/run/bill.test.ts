import { namedEvent } from "@elbowroom/test-provider/wires/wire";
import { expect, test } from "vitest";
import { estimateCompacted } from "../../src/run/through-proxy/bill/estimate.js";
import { watchUsage } from "../../src/run/through-proxy/bill/watch-usage.js";

const step = (whole, cacheRead, compacted, isCompaction = false) => ({
  conversationId: "c",
  isCompaction,
  compactedShare: compacted / whole,
  tokens: { input: 0, cacheRead, cacheWrite: whole - cacheRead, output: 1 },
});

test("a compaction that was only observed is charged its rewrite, and so is a real miss", () => {
  const steps = [step(100, 0, 100), step(110, 100, 40, true), step(120, 110, 50), step(130, 0, 60)];
  const estimate = estimateCompacted(steps).map(({ tokens }) =>
    [tokens.cacheRead, tokens.cacheWrite].map(Math.round),
  );
  expect(estimate).toEqual([
    [0, 100],
    [0, 40],
    [40, 10],
    [0, 60],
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
    { input: 5, cacheRead: 100, cacheWrite: 20, cacheWrite1h: 15, output: 42 },
  ]);
});

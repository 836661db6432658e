import { namedEvent } from "@elbowroom/test-provider/wires/wire";
import { expect, test } from "vitest";
import { watchUsage } from "../../src/run/calls/watch-usage.js";
import { estimateCompacted } from "../../src/run/through-proxy/estimate.js";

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

test.for(["is cancelled", "breaks"])("a stream that %s has been billed too", async (how) => {
  const start = namedEvent({ type: "message_start", message: { usage: { input_tokens: 5 } } });
  let source;
  const body = new ReadableStream({
    start(controller) {
      source = controller;
      source.enqueue(Buffer.from(start));
    },
  });
  const seen = [];
  const reader = watchUsage(new Response(body), (billed) => seen.push(billed)).body.getReader();
  await reader.read();
  if (how === "is cancelled") await reader.cancel();
  else {
    source.error(new Error("reset"));
    await expect(reader.read()).rejects.toThrow("reset");
  }
  expect(seen).toMatchObject([{ input: 5 }]);
});

import { compactingFetch } from "@elbowroom/adapters/fetch";
import { agentProvider, expectFinished, TOO_LONG } from "@elbowroom/test-provider/fixtures";
import { isSummaryCall, WINDOW } from "@elbowroom/test-provider/scripted-agent";
import { loopCases, sdkLoops } from "@elbowroom/test-provider/sdk-loops";
import { keyOf } from "@elbowroom/test-provider/strict-provider";
import { describe, expect, test } from "vitest";

describe.for(loopCases)("$wire, stream: $stream", ({ run, stream }) => {
  test("a long tool loop is never refused, and summaries are asked for as its calls are", async () => {
    const server = await agentProvider(40, { keys: ["test-key"], onlyStreams: stream });
    const attempts = [];
    const onEvent = ({ attempt }) => attempt && attempts.push(attempt);
    const fetch = compactingFetch({ contextWindow: WINDOW, onEvent });
    expectFinished(server, await run({ url: server.url, stream, fetch }));
    expect(server.refusals).toEqual([]);
    const { inputTokens } = server.calls.find(isSummaryCall);
    expect(attempts[0]).toMatchObject({ outcome: "success", usage: { inputTokens } });
    expect(attempts[0].usage.outputTokens).toBeGreaterThan(5);
  });

  test("an unknown model gets one warning, and its limit is learnt from an overflow", async () => {
    const server = await agentProvider(36, { overflowInStream: true });
    const events = [];
    const fetch = compactingFetch({ onEvent: (event) => events.push(event) });
    expectFinished(server, await run({ url: server.url, stream, fetch, model: "house-model" }));
    expect(events.filter(({ type }) => type === "warning")).toMatchObject([
      { code: "UNKNOWN_MODEL" },
    ]);
    expect(server.refusals.length).toBeGreaterThan(0);
    expect(server.refusals.length).toBeLessThan(4);
  });
});

test.for(Object.keys(sdkLoops))("%s: the same loop fails without the adapter", async (wire) => {
  const { url } = await agentProvider(40);
  await expect(sdkLoops[wire]({ url, stream: false })).rejects.toThrow(TOO_LONG);
});

test("each tenant pays for its own summaries, and events hold no key or text", async () => {
  const server = await agentProvider(36);
  const events = [];
  const fetch = compactingFetch({ contextWindow: WINDOW, onEvent: (event) => events.push(event) });
  await Promise.all(
    ["a", "b"].map((tenant) =>
      sdkLoops.chat({
        url: server.url,
        stream: false,
        fetch,
        job: `job-${tenant}`,
        apiKey: `secret-${tenant}`,
      }),
    ),
  );
  const summaries = server.calls.filter(isSummaryCall);
  expect(new Set(summaries.map(keyOf))).toEqual(new Set(["secret-a", "secret-b"]));
  for (const call of summaries)
    expect(String(call.raw)).toContain(keyOf(call).replace("secret", "job"));
  expect(new Set(events.map(({ scope }) => scope)).size).toBe(2);
  expect(JSON.stringify(events)).not.toMatch(/secret-|job-/);
});

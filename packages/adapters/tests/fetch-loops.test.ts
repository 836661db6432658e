import { compactingFetch } from "@elbowroom/adapters/fetch";
import { agentProvider, expectFinished, TOO_LONG } from "@elbowroom/test-provider/fixtures";
import { isSummaryCall, WINDOW } from "@elbowroom/test-provider/scripted-agent";
import { loopCases, sdkLoops } from "@elbowroom/test-provider/sdk-loops";
import { keyOf } from "@elbowroom/test-provider/strict-provider";
import { describe, expect, test } from "vitest";

describe.for(loopCases)("$wire, stream: $stream", ({ run, stream }) => {
  test("a long tool loop is never refused", async () => {
    const server = await agentProvider(50, { keys: ["test-key"] });
    const fetch = compactingFetch({ contextWindow: WINDOW });
    expectFinished(server, await run({ url: server.url, stream, fetch }));
    expect(server.refusals).toEqual([]);
  });

  test("the same loop fails without the adapter", async () => {
    const server = await agentProvider(50);
    await expect(run({ url: server.url, stream })).rejects.toThrow(TOO_LONG);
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

test.for([
  ["chat", "gpt-5-mini"],
  ["anthropic", "claude-sonnet-4-5"],
  ["gemini", "gemini-2.5-flash-lite"],
])(
  "%s: summaries go to summaryModel, and events say what they cost",
  async ([wire, summaryModel]) => {
    const server = await agentProvider(36);
    const attempts = [];
    const fetch = compactingFetch({
      contextWindow: WINDOW,
      summaryModel,
      summaryContextWindow: WINDOW,
      onEvent: (event) => event.type === "attempt" && attempts.push(event.attempt),
    });
    expectFinished(server, await sdkLoops[wire]({ url: server.url, stream: true, fetch }));
    for (const call of server.calls) expect(call.model === summaryModel).toBe(isSummaryCall(call));
    expect(attempts[0]).toMatchObject({ outcome: "success", model: summaryModel });
    expect(attempts[0].usage.inputTokens).toBeGreaterThan(100);
  },
);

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

// The package imports `ai` only for its tools, so the middleware runs here under version 7 itself.
import { compactionMiddleware, toTools } from "@elbowroom/adapters/ai-sdk";
import { agentProvider, expectFinished, longChat } from "@elbowroom/test-provider/fixtures";
import { SYSTEM, taskFor, WINDOW, workTool } from "@elbowroom/test-provider/scripted-agent";
import { generateText, stepCountIs, streamText, wrapLanguageModel } from "ai-v7";
import { createAnthropic } from "ai-v7-anthropic";
import { expect, test } from "vitest";
import { recorder } from "./support/recorder.js";

function wrapped(url: string, options = {}) {
  const model = createAnthropic({ baseURL: `${url}/v1`, apiKey: "test-key" })("claude-haiku-4-5");
  const middleware = compactionMiddleware({ contextWindow: WINDOW, ...options });
  return { model: wrapLanguageModel({ model, middleware }), maxOutputTokens: 500, maxRetries: 0 };
}
const withFile = (text: string) => ({
  role: "user",
  content: [{ type: "file", mediaType: "text/plain", data: Buffer.from(text) }],
});

test.for([generateText, streamText])(
  "%o recovers from an empty overflow, and finishes",
  async (run) => {
    const server = await agentProvider(36, { overflowAsFinish: true });
    const result = await run({
      ...wrapped(server.url, { contextWindow: undefined }),
      instructions: SYSTEM,
      prompt: taskFor("job-1"),
      tools: toTools([workTool]),
      stopWhen: stepCountIs(100),
    });
    const steps = await result.steps;
    expectFinished(server, { text: steps.at(-1).text, steps: steps.length - 1 });
    expect(steps.at(-1).providerMetadata.elbowroom.status).toBe("compacted");
  },
);

test("a file counts as much as its text", async () => {
  const { url } = await recorder();
  const text = "A line of the report. ".repeat(500);
  const usedBy = async (message) =>
    (await generateText({ ...wrapped(url), messages: [message] })).providerMetadata.elbowroom.used;
  const share = (await usedBy(withFile(text))) / (await usedBy({ role: "user", content: text }));
  expect(share).toBeGreaterThan(0.9);
  expect(share).toBeLessThan(1.2);
});

test("two histories that differ only in a file do not share a summary", async () => {
  const { url, bodies } = await recorder();
  const settings = wrapped(url, { contextWindow: 10_000 });
  const callsFor = async (text) => {
    await generateText({ ...settings, messages: longChat(70).with(2, withFile(text)) });
    return bodies.splice(0).length;
  };
  const calls = [await callsFor("Plan A"), await callsFor("Plan B"), await callsFor("Plan A")];
  expect(calls.map((count) => count > 1)).toEqual([true, true, false]);
});

test("the provider's own compaction part outlives a cut", async () => {
  const { url, bodies } = await recorder();
  const providerOptions = { anthropic: { type: "compaction" } };
  const own = {
    role: "assistant",
    content: [{ type: "text", text: "Its own notes.", providerOptions }],
  };
  await generateText({ ...wrapped(url), messages: longChat(100).with(3, own) });
  const blocks = bodies.at(-1).messages.flatMap(({ content }) => content);
  expect(blocks.length).toBeLessThan(100);
  expect(blocks).toContainEqual(
    expect.objectContaining({ type: "compaction", content: "Its own notes." }),
  );
});

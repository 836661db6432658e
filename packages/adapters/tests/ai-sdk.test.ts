import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAI } from "@ai-sdk/openai";
import { compactionMiddleware, recallTool, toTools } from "@elbowroom/adapters/ai-sdk";
import { compactingFetch } from "@elbowroom/adapters/fetch";
import { createTerminal, terminalTools } from "@elbowroom/terminal-race";
import {
  agentProvider,
  deferred,
  expectFinished,
  longChat,
  provider,
  summarizing,
  TOO_LONG,
} from "@elbowroom/test-provider/fixtures";
import {
  isSummaryCall,
  SUMMARY,
  SYSTEM,
  taskFor,
  WINDOW,
  workTool,
} from "@elbowroom/test-provider/scripted-agent";
import { generateText, stepCountIs, streamText, ToolLoopAgent, wrapLanguageModel } from "ai";
import { describe, expect, onTestFinished, test } from "vitest";
import { PASSPHRASE, recallingAgent } from "./support/recalling-agent.js";

const apiKey = "test-key";
const models = {
  chat: (url, id = "gpt-5") => createOpenAI({ baseURL: `${url}/v1`, apiKey }).chat(id),
  responses: (url, id = "gpt-5") => createOpenAI({ baseURL: `${url}/v1`, apiKey }).responses(id),
  anthropic: (url, id = "claude-haiku-4-5") =>
    createAnthropic({ baseURL: `${url}/v1`, apiKey })(id),
  gemini: (url, id = "gemini-2.5-flash", fetch = undefined) =>
    createGoogleGenerativeAI({ baseURL: `${url}/v1beta`, apiKey, fetch })(id),
};
const settings = {
  tools: toTools([workTool]),
  stopWhen: stepCountIs(1_000),
  maxOutputTokens: 500,
  maxRetries: 0,
  // Otherwise earlier replies are sent as references to what OpenAI stores.
  providerOptions: { openai: { store: false } },
};
const prompt = taskFor("job-1");
const wrap = (model, options) =>
  wrapLanguageModel({ model, middleware: compactionMiddleware(options) });

const outcome = (steps) => ({
  text: steps.map(({ text }) => text).join(""),
  steps: steps.length - 1,
  last: steps.at(-1),
});
async function streamed(result) {
  let text = "";
  for await (const part of result.fullStream) {
    if (part.type === "error") throw new Error(part.error.message ?? JSON.stringify(part.error));
    if (part.type === "text-delta") text += part.text;
  }
  return { ...outcome(await result.steps), text };
}
const runners = {
  generateText: async (model, asked = prompt) =>
    outcome((await generateText({ ...settings, model, system: SYSTEM, prompt: asked })).steps),
  streamText: (model, asked = prompt) =>
    streamed(streamText({ ...settings, model, system: SYSTEM, prompt: asked, onError() {} })),
  ToolLoopAgent: async (model) =>
    streamed(
      await new ToolLoopAgent({ ...settings, model, instructions: SYSTEM }).stream({ prompt }),
    ),
};

describe.for([
  ["generateText", "anthropic"],
  ["streamText", "chat"],
  ["ToolLoopAgent", "responses"],
])("%s on %s", ([runner, wire]) => {
  test("a long tool loop is never refused", async () => {
    const server = await agentProvider(40);
    expectFinished(
      server,
      await runners[runner](wrap(models[wire](server.url), { contextWindow: WINDOW })),
    );
    expect(server.refusals).toEqual([]);
  });

  test("the same loop fails without the middleware", async () => {
    const server = await agentProvider(40);
    await expect(runners[runner](models[wire](server.url))).rejects.toThrow(TOO_LONG);
  });
});

test("the framework's own history stays whole", async () => {
  const server = await agentProvider(36);
  const model = wrap(models.gemini(server.url), { contextWindow: WINDOW });
  let history = [];
  const prepareStep = ({ messages }) => {
    history = messages;
  };
  expectFinished(
    server,
    outcome(
      (await generateText({ ...settings, model, system: SYSTEM, prompt, prepareStep })).steps,
    ),
  );
  expect(history).toHaveLength(1 + 2 * server.steps);
  expect(JSON.stringify(history).match(/Finished step/g)).toHaveLength(server.steps);
  expect(JSON.stringify(history)).not.toContain(SUMMARY);
});

test.for([
  ["generateText", "gemini"],
  ["streamText", "chat"],
  ["streamText", "responses"],
  ["streamText", "anthropic"],
])("%s on %s recovers when the real window is smaller than the model's", async ([runner, wire]) => {
  const server = await provider({ window: WINDOW, overflowInStream: true, reply: summarizing });
  const { text } = await runners[runner](wrap(models[wire](server.url), {}), longChat(60));
  expect(text).toBe("Fine.");
  expect(server.refusals.length).toBeGreaterThan(0);
});

test.for(["generateText", "streamText"])(
  "%s on Gemini's client works through the fetch adapter",
  async (runner) => {
    const server = await provider({ window: WINDOW, overflowInStream: true, reply: summarizing });
    const model = models.gemini(server.url, undefined, compactingFetch());
    expect((await runners[runner](model, longChat(60))).text).toBe("Fine.");
    expect(server.refusals.length).toBeGreaterThan(0);
  },
);

test.for(["a name", "a model"])("summaryModel may be %s", async (kind) => {
  const server = await provider({ reply: summarizing });
  const summaryModel = kind === "a name" ? "gpt-5-mini" : models.chat(server.url, "gpt-5-mini");
  const model = wrap(models.chat(server.url), {
    contextWindow: WINDOW,
    summaryContextWindow: 50_000,
    summaryModel,
  });
  await runners.generateText(model, longChat(60));
  expect(server.calls.map((call) => call.model)).toEqual(["gpt-5-mini", "gpt-5"]);
  expect(String(server.calls[1].raw)).toContain(SUMMARY);
});

test("text arrives before the stream ends", async () => {
  const seen = deferred();
  const server = await provider({ reply: () => ({ text: "onetwo", pause: seen.promise }) });
  const pieces = [];
  for await (const piece of streamText({ model: wrap(models.chat(server.url), {}), prompt })
    .textStream) {
    pieces.push(piece);
    seen.resolve();
  }
  expect(pieces).toEqual(["one", "two"]);
});

test("an overflow that nothing can cure reaches the stream as the provider's error", async () => {
  const server = await provider({ window: 10, overflowInStream: true });
  await expect(runners.streamText(wrap(models.chat(server.url), { onEvent() {} }))).rejects.toThrow(
    TOO_LONG,
  );
});

test("`scope` is given the call, and keeps tenants apart", async () => {
  const server = await provider({ reply: () => ({ text: "The plan so far." }) });
  const model = wrap(models.chat(server.url), {
    contextWindow: 8_000,
    scope: ({ params }) => params.headers.tenant,
  });
  for (const tenant of ["a", "b"])
    await generateText({ model, messages: longChat(100), headers: { tenant } });
  expect([
    ...new Set(server.calls.filter(isSummaryCall).map(({ headers }) => headers.tenant)),
  ]).toEqual(["a", "b"]);
});

test("the model runs a command, and later recalls its output by the placeholder's number", async () => {
  const server = await provider({ window: WINDOW, reply: recallingAgent });
  const terminal = createTerminal();
  onTestFinished(() => terminal.close());
  const { text } = await generateText({
    ...settings,
    model: wrap(models.chat(server.url), { contextWindow: WINDOW }),
    tools: { ...toTools(terminalTools(terminal)), recall: recallTool },
    stopWhen: stepCountIs(60),
    system: SYSTEM,
    prompt,
  });
  expect(text).toContain(PASSPHRASE);
});

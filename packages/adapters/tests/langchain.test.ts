import { compactionMiddleware, recallTool, toTools } from "@elbowroom/adapters/langchain";
import { createTerminal, terminalTools } from "@elbowroom/terminal-race";
import {
  agentProvider,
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
import { ChatAnthropic } from "@langchain/anthropic";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent } from "langchain";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { PASSPHRASE, recallingAgent } from "./support/recalling-agent.js";

const common = { apiKey: "test-key", maxTokens: 500, maxRetries: 0 };
const models = {
  openai: (url, extra = {}) =>
    new ChatOpenAI({
      ...common,
      model: "gpt-5",
      configuration: { baseURL: `${url}/v1` },
      ...extra,
    }),
  anthropic: (url) =>
    new ChatAnthropic({ ...common, model: "claude-haiku-4-5", anthropicApiUrl: url }),
};
const input = { messages: [{ role: "user", content: taskFor("job-1") }] };
const long = { messages: longChat(60) };
const config = { recursionLimit: 1_000 };

const agentOf = (model, options?, tools = toTools([workTool])) =>
  createAgent({
    model,
    tools,
    systemPrompt: SYSTEM,
    middleware: options ? [compactionMiddleware(options)] : [],
  });

const outcome = (messages) => ({
  text: messages.map(({ text }) => text).join(""),
  steps: messages.filter(({ type, text }) => type === "tool" && text.startsWith("Finished step"))
    .length,
});
const runners = {
  invoke: async (agent, asked = input) => outcome((await agent.invoke(asked, config)).messages),
  async stream(agent, asked = input) {
    const messages = [];
    for await (const [message] of await agent.stream(asked, { ...config, streamMode: "messages" }))
      messages.push(message);
    return outcome(messages);
  },
};

describe.for([
  ["invoke", "anthropic"],
  ["stream", "openai"],
])("%s on %s", ([runner, wire]) => {
  test("a long tool loop is never refused, and its history stays whole", async () => {
    const server = await agentProvider(40);
    expectFinished(
      server,
      await runners[runner](agentOf(models[wire](server.url), { contextWindow: WINDOW })),
    );
    expect(server.refusals).toEqual([]);
  });

  test("the same loop fails without the middleware", async () => {
    const server = await agentProvider(40);
    await expect(runners[runner](agentOf(models[wire](server.url)))).rejects.toThrow(TOO_LONG);
  });
});

test.for([
  ["invoke", "openai"],
  ["stream", "openai"],
  ["stream", "anthropic"],
])("%s on %s recovers when the real window is smaller than the model's", async ([runner, wire]) => {
  const server = await provider({ window: WINDOW, overflowInStream: true, reply: summarizing });
  const { text } = await runners[runner](agentOf(models[wire](server.url), {}), long);
  expect([text.endsWith("Fine."), text.includes(SUMMARY)]).toEqual([true, false]);
  expect(server.refusals.length).toBeGreaterThan(0);
});

test("summary text reaches neither streamEvents nor the model's own callbacks", async () => {
  const server = await agentProvider(36);
  let heard = "";
  const callbacks = [{ handleLLMEnd: ({ generations }) => (heard += generations[0][0].text) }];
  const agent = agentOf(models.openai(server.url, { callbacks }), {
    contextWindow: WINDOW,
    background: false,
  });
  let text = "";
  for await (const { event, data } of agent.streamEvents(input, { ...config, version: "v2" })) {
    if (event === "on_chat_model_end") text += data.output.text;
  }
  expectFinished(server, { text, steps: server.steps });
  expect(heard).toContain("Step 1.");
  expect(heard).not.toContain(SUMMARY);
});

test.for(["a name", "a model"])("summaryModel may be %s", async (kind) => {
  const server = await provider({ reply: summarizing });
  const summaryModel =
    kind === "a name" ? "gpt-5-mini" : models.openai(server.url, { model: "gpt-5-mini" });
  const options = { contextWindow: WINDOW, summaryContextWindow: 50_000, summaryModel };
  await runners.invoke(agentOf(models.openai(server.url), options), long);
  expect(server.calls.map((call) => call.model)).toEqual(["gpt-5-mini", "gpt-5"]);
  expect(String(server.calls[1].raw)).toContain(SUMMARY);
});

test("a model given by name is recognized, and its summaries repeat the live prefix", async () => {
  const server = await agentProvider(36);
  vi.stubEnv("OPENAI_BASE_URL", `${server.url}/v1`).stubEnv("OPENAI_API_KEY", "test-key");
  onTestFinished(() => vi.unstubAllEnvs());
  const events = [];
  const options = { maxInputTokens: 5_000, onEvent: (event) => events.push(event) };
  expectFinished(server, await runners.invoke(agentOf("openai:gpt-5", options)));
  expect(events.find(({ attempt }) => attempt).attempt).toMatchObject({
    model: "gpt-5",
    mode: "full",
  });
  const { system, tools } = server.calls[0];
  expect(server.calls.find(isSummaryCall)).toMatchObject({ system, tools });
});

test("the model runs a command, and later recalls its output by the placeholder's number", async () => {
  const server = await provider({ window: WINDOW, reply: recallingAgent });
  const terminal = createTerminal();
  onTestFinished(() => terminal.close());
  const tools = [...toTools(terminalTools(terminal)), recallTool];
  const agent = agentOf(
    models.openai(server.url),
    { contextWindow: WINDOW, summarize: "extractive" },
    tools,
  );
  const { messages } = await agent.invoke(input, { recursionLimit: 120 });
  expect(messages.at(-1).text).toContain(PASSPHRASE);
});

test("the saved state holds a report's summary and fates only where they changed", async () => {
  const server = await agentProvider(36);
  const agent = agentOf(models.anthropic(server.url), { contextWindow: WINDOW });
  const { messages } = await agent.invoke(input, config);
  const reportsIn = (list) => list.flatMap((message) => message.response_metadata?.elbowroom ?? []);
  const saved = reportsIn(JSON.parse(JSON.stringify(messages)).map(({ kwargs }) => kwargs));
  expect(saved).toHaveLength(server.steps + 1);
  for (const report of saved) expect("messages" in report).toBe(report.actions.length > 0);
  expect(reportsIn(messages).at(-1).summary).toContain(SUMMARY);
});

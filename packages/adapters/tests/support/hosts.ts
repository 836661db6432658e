// One way to drive every adapter through its real client, so that a promise is tested on them all.
import { createAnthropic } from "@ai-sdk/anthropic";
import Anthropic from "@anthropic-ai/sdk";
import * as aiSdk from "@elbowroom/adapters/ai-sdk";
import * as bedrock from "@elbowroom/adapters/bedrock";
import { compactingFetch } from "@elbowroom/adapters/fetch";
import * as langchain from "@elbowroom/adapters/langchain";
import { SYSTEM, taskFor, workTool } from "@elbowroom/test-provider/scripted-agent";
import { ChatAnthropic } from "@langchain/anthropic";
import { generateText, stepCountIs, streamText, wrapLanguageModel } from "ai";
import { createAgent } from "langchain";
import { BEDROCK_MODEL, bedrockClient, converse } from "./bedrock-client.js";

const MODEL = "claude-haiku-4-5";
const MAX_OUTPUT = 500;
const MAX_STEPS = 500;
const apiKey = "test-key";

/** The messages that begin the scripted agent's job. */
export const job = [{ role: "user", content: taskFor("job-1") }];

// Each host's `run` takes plain text messages, and runs one tool for as long as the model calls it.
// It gives all the words that the caller saw, and how many times the tool ran. Clients keep their
// own retries, as users' do.

function viaFetch(url: string, options = {}) {
  const fetch = compactingFetch(options);
  const client = new Anthropic({ baseURL: url, apiKey, fetch });
  async function run(given, { stream = false, compact = undefined, tool = workTool } = {}) {
    const messages = [...given];
    const tools = [
      { name: tool.name, description: tool.description, input_schema: tool.inputSchema },
    ];
    const body = { model: MODEL, max_tokens: MAX_OUTPUT, system: SYSTEM, tools, messages };
    const headers =
      compact === undefined ? {} : { "elbowroom-compact": encodeURIComponent(compact) };
    for (let steps = 0, text = ""; steps < MAX_STEPS; steps++) {
      const { content } = await (stream
        ? client.messages.stream(body, { headers }).finalMessage()
        : client.messages.create(body, { headers }));
      text += content[0]?.text ?? "";
      const call = content.find(({ type }) => type === "tool_use");
      if (!call) return { text, steps };
      const result = {
        type: "tool_result",
        tool_use_id: call.id,
        content: await tool.execute(call.input),
      };
      messages.push({ role: "assistant", content }, { role: "user", content: [result] });
    }
    throw new Error("The loop went round in circles.");
  }
  return { run, idle: fetch.idle, forget: fetch.forget };
}

function viaAiSdk(url: string, options = {}) {
  const middleware = aiSdk.compactionMiddleware(options);
  const model = wrapLanguageModel({
    model: createAnthropic({ baseURL: `${url}/v1`, apiKey })(MODEL),
    middleware,
  });
  async function run(messages, { stream = false, compact = undefined, tool = workTool } = {}) {
    const errors = [];
    const result = await (stream ? streamText : generateText)({
      model,
      messages,
      system: SYSTEM,
      tools: aiSdk.toTools([tool]),
      stopWhen: stepCountIs(MAX_STEPS),
      maxOutputTokens: MAX_OUTPUT,
      providerOptions: { elbowroom: { compact } },
      onError: ({ error }) => errors.push(error),
    });
    await result.consumeStream?.();
    if (errors.length > 0) throw errors[0];
    const steps = await result.steps;
    const text = steps.map((step) => step.text).join("");
    return { text, steps: steps.length - 1, report: (await result.providerMetadata).elbowroom };
  }
  return { run, idle: middleware.idle, forget: middleware.forget };
}

function viaLangChain(url: string, options = {}) {
  const middleware = langchain.compactionMiddleware(options);
  const model = new ChatAnthropic({
    model: MODEL,
    maxTokens: MAX_OUTPUT,
    apiKey,
    anthropicApiUrl: url,
  });
  async function run(messages, { stream = false, compact = undefined, tool = workTool } = {}) {
    const agent = createAgent({
      model,
      tools: langchain.toTools([tool]),
      systemPrompt: SYSTEM,
      middleware: [middleware],
    });
    const streamMode = stream ? ["values", "messages"] : ["values"];
    const config = {
      recursionLimit: 2 * MAX_STEPS,
      streamMode,
      context: { elbowroom: { compact } },
    };
    let added = [];
    for await (const [mode, state] of await agent.stream({ messages }, config)) {
      if (mode === "values") added = state.messages.slice(messages.length);
    }
    const replies = added.filter(({ type }) => type === "ai");
    const text = replies.map((reply) => reply.text).join("");
    return { text, steps: replies.length - 1, report: replies.at(-1).response_metadata.elbowroom };
  }
  return { run, idle: middleware.idle, forget: middleware.forget };
}

function viaBedrock(url: string, options = {}) {
  const middleware = bedrock.compactionMiddleware(options);
  const client = bedrockClient(url, middleware, { maxAttempts: 3 });
  return {
    run: (messages, settings) => converseLoop(client, messages, settings),
    idle: middleware.idle,
    forget: middleware.forget,
  };
}

export async function converseLoop(
  client,
  given,
  { stream = false, compact = undefined, tool = workTool } = {},
) {
  const { name, description, inputSchema: json } = tool;
  const messages = given.map(({ role, content }) => ({ role, content: [{ text: content }] }));
  const input = {
    modelId: BEDROCK_MODEL,
    system: [{ text: SYSTEM }],
    toolConfig: { tools: [{ toolSpec: { name, description, inputSchema: { json } } }] },
    inferenceConfig: { maxTokens: MAX_OUTPUT },
    messages,
    ...(compact !== undefined && { requestMetadata: { "elbowroom-compact": compact } }),
  };
  for (let steps = 0, text = ""; steps < MAX_STEPS; steps++) {
    const content = await converse(client, input, stream);
    text += content[0]?.text ?? "";
    const call = content.at(-1)?.toolUse;
    if (!call) return { text, steps };
    const toolResult = {
      toolUseId: call.toolUseId,
      content: [{ text: await tool.execute(call.input) }],
    };
    messages.push({ role: "assistant", content }, { role: "user", content: [{ toolResult }] });
  }
  throw new Error("The loop went round in circles.");
}

export const hosts = {
  fetch: viaFetch,
  "ai-sdk": viaAiSdk,
  langchain: viaLangChain,
  bedrock: viaBedrock,
};

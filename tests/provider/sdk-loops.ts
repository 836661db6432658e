// Hand-written tool loops on the official SDKs. Each keeps its whole history, as users' loops do.
import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { SYSTEM, taskFor, workTool } from "./scripted-agent.js";

export interface LoopOptions {
  /** The origin of a provider or a proxy. */
  url: string;
  stream: boolean;
  fetch?: typeof fetch;
  model?: string;
  job?: string;
  apiKey?: string;
  onStep?: (step: number) => unknown;
}

/** All the words that the caller was given, and how many tools it ran. */
export interface LoopResult {
  text: string;
  steps: number;
}

const { name, description, inputSchema: parameters, execute } = workTool;
const MAX_OUTPUT = 500;

/** Calls `turn` until it runs no tool. */
async function loop(options: LoopOptions, turn: () => Promise<{ text: string; calls: number }>) {
  const result: LoopResult = { text: "", steps: 0 };
  for (;;) {
    const { text, calls } = await turn();
    result.text += text;
    if (calls === 0) return result;
    result.steps += calls;
    if (result.steps > 1_000) throw new Error("The loop went round in circles.");
    await options.onStep?.(result.steps);
  }
}

const openai = ({ url, fetch, apiKey = "test-key" }: LoopOptions) =>
  new OpenAI({ baseURL: `${url}/v1`, apiKey, fetch, maxRetries: 0 });

function chat(options: LoopOptions) {
  const { completions } = openai(options).chat;
  const { model = "gpt-5", job = "job-1" } = options;
  const messages = [
    { role: "system", content: SYSTEM },
    { role: "user", content: taskFor(job) },
  ];
  const tools = [{ type: "function", function: { name, description, parameters } }];
  const body = { model, messages, tools, max_completion_tokens: MAX_OUTPUT };
  return loop(options, async () => {
    const { choices } = await (options.stream
      ? completions
          .stream({ ...body, stream_options: { include_usage: true } })
          .finalChatCompletion()
      : completions.create(body));
    const { content, tool_calls = [] } = choices[0].message;
    messages.push({ role: "assistant", content, tool_calls });
    for (const call of tool_calls) {
      const content = await execute(JSON.parse(call.function.arguments));
      messages.push({ role: "tool", tool_call_id: call.id, content });
    }
    return { text: content, calls: tool_calls.length };
  });
}

function responses(options: LoopOptions) {
  const { responses } = openai(options);
  const { model = "gpt-5", job = "job-1" } = options;
  const input = [{ role: "user", content: taskFor(job) }];
  const tools = [{ type: "function", name, description, parameters, strict: false }];
  const body = { model, instructions: SYSTEM, input, tools, max_output_tokens: MAX_OUTPUT };
  return loop(options, async () => {
    const { output } = await (options.stream
      ? responses.stream(body).finalResponse()
      : responses.create(body));
    input.push(...output);
    const calls = output.filter(({ type }) => type === "function_call");
    for (const { call_id, arguments: args } of calls) {
      input.push({
        type: "function_call_output",
        call_id,
        output: await execute(JSON.parse(args)),
      });
    }
    return { text: output[0].content[0].text, calls: calls.length };
  });
}

function anthropic(options: LoopOptions) {
  const { url, fetch, apiKey = "test-key", model = "claude-haiku-4-5", job = "job-1" } = options;
  const client = new Anthropic({ baseURL: url, apiKey, fetch, maxRetries: 0 });
  const messages = [{ role: "user", content: taskFor(job) }];
  const tools = [{ name, description, input_schema: parameters }];
  const body = { model, system: SYSTEM, messages, tools, max_tokens: MAX_OUTPUT };
  return loop(options, async () => {
    const { content } = await (options.stream
      ? client.messages.stream(body).finalMessage()
      : client.messages.create(body));
    const results = [];
    for (const { id, input } of content.filter(({ type }) => type === "tool_use")) {
      results.push({ type: "tool_result", tool_use_id: id, content: await execute(input) });
    }
    messages.push({ role: "assistant", content }, { role: "user", content: results });
    return { text: content[0].text, calls: results.length };
  });
}

/** Gemini's wire format by hand. The AI SDK's tests drive it through a real client. */
function gemini(options: LoopOptions) {
  const { url, fetch = globalThis.fetch, apiKey = "test-key", job = "job-1" } = options;
  const method = options.stream ? "streamGenerateContent?alt=sse&" : "generateContent?";
  const address = `${url}/v1beta/models/${options.model ?? "gemini-2.5-flash"}:${method}key=${apiKey}`;
  const contents = [{ role: "user", parts: [{ text: taskFor(job) }] }];
  const body = {
    systemInstruction: { parts: [{ text: SYSTEM }] },
    contents,
    tools: [{ functionDeclarations: [{ name, description, parameters }] }],
    generationConfig: { maxOutputTokens: MAX_OUTPUT },
  };
  return loop(options, async () => {
    const response = await fetch(address, { method: "POST", body: JSON.stringify(body) });
    const text = await response.text();
    const chunks = (text.match(/(?<=^data: ).*/gm) ?? [text]).map((chunk) => JSON.parse(chunk));
    if (chunks[0].error) throw new Error(chunks[0].error.message);
    const parts = chunks.flatMap(({ candidates }) => candidates[0].content.parts);
    const results = [];
    for (const { args } of parts.flatMap((part) => part.functionCall ?? [])) {
      results.push({ functionResponse: { name, response: { output: await execute(args) } } });
    }
    contents.push({ role: "model", parts }, { role: "user", parts: results });
    return { text: parts.map((part) => part.text ?? "").join(""), calls: results.length };
  });
}

export const sdkLoops = { chat, responses, anthropic, gemini };

/** Every loop, streamed and not. */
export const loopCases = Object.entries(sdkLoops).flatMap(([wire, run]) =>
  [false, true].map((stream) => ({ wire, stream, run })),
);

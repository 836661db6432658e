import {
  readCaching,
  readConversation,
  readReply,
  withOutputLimit,
  writeSummaryRequest,
} from "@elbowroom/messages/entries";
import { HumanMessage, SystemMessage } from "@langchain/core/messages";
import { expect, test } from "vitest";
import { listOf } from "./support/render.js";

const user = { role: "user", content: "Go." };
const hour = { type: "ephemeral", ttl: "1h" };
const marked = (text, cache_control = { type: "ephemeral" }) => [
  { type: "text", text, cache_control },
];
const point = { cachePoint: { type: "default", ttl: "1h" } };
const viaOptions = { providerOptions: { anthropic: { cacheControl: hour } } };
const converse = (...more) => ({ role: "user", content: [{ text: "Go." }, ...more] });

test.for([
  [{ system: "Hi.", messages: [user] }, "nothing", undefined],
  [{ system: marked("Hi.", hour), messages: [user] }, "prompt", 60],
  [{ system: marked("Hi.", hour), messages: [{ ...user, content: marked("Go.") }] }, "messages", 5],
  [{ system: "Hi.", cache_control: hour, messages: [user] }, "messages", 60],
  [[{ role: "system", content: marked("Hi.") }, user], "prompt", 5],
  [{ system: [{ text: "Hi." }, point], messages: [converse()] }, "prompt", 60],
  [{ messages: [converse(point)] }, "messages", 60],
  [{ prompt: [{ ...user, ...viaOptions }] }, "messages", 60],
  [{ prompt: [user], ...viaOptions }, "messages", 60],
  [{ prompt: [{ ...user, providerOptions: { bedrock: point } }] }, "messages", 60],
  [{ messages: [new HumanMessage("Go.")], modelSettings: { cache_control: hour } }, "messages", 60],
  [{ messages: [new HumanMessage({ content: [...marked("Go."), point] })] }, "messages", 60],
  [
    {
      messages: [new HumanMessage("Go.")],
      systemMessage: new SystemMessage({ content: marked("Hi.") }),
    },
    "prompt",
    5,
  ],
  [{ input: [user], prompt_cache_retention: "24h" }, "nothing", 24 * 60],
])("case %#: a request's marks and their lifetime are read", ([request, reach, minutes]) => {
  expect(readCaching(readConversation(request))).toEqual({
    marked: reach,
    ttlMs: minutes && minutes * 60_000,
  });
});

function fullRequestFor(request) {
  const conversation = readConversation(request);
  const instruction = { role: "user", parts: [{ kind: "text", text: "Summarize." }], index: -1 };
  const entries = [...conversation.entries, instruction];
  return writeSummaryRequest(conversation, { mode: "full", entries, maxOutputTokens: 500 });
}

const countMarks = (value) => JSON.stringify(value).match(/cache_?(control|point)/gi)?.length ?? 0;
const reply = { role: "assistant", content: "Yes." };
const markedTurn = [{ ...user, content: marked("Go.") }, reply];

test.for([
  [{ system: marked("Hi."), messages: [user, reply] }, 2],
  [{ system: "Hi.", messages: markedTurn }, 2],
  [{ system: marked("Hi."), messages: [...markedTurn, ...markedTurn, ...markedTurn] }, 4],
  [{ messages: [converse(point), { role: "assistant", content: [{ text: "Yes." }] }] }, 2],
  [{ prompt: [{ ...user, ...viaOptions }, reply] }, 2],
])("case %#: a full summary request ends in a cache mark, of at most four", ([request, marks]) => {
  const written = fullRequestFor(request);
  expect(countMarks(listOf(written).at(-1))).toBe(1);
  expect(countMarks(written)).toBe(marks);
});

test("a conversation that caches nothing does not pay to cache its summary request", () => {
  expect(countMarks(fullRequestFor({ system: "Hi.", messages: [user, reply] }))).toBe(0);
});

const simpleRequestFor = (request, model) =>
  writeSummaryRequest(readConversation(request), {
    mode: "simple",
    text: "Summarize.",
    maxOutputTokens: 500,
    model,
  });

test.for([
  [
    { model: "gpt-4.1", messages: [user], max_tokens: 9, temperature: 0, top_p: 1, store: false },
    { model: "gpt-5-mini", max_completion_tokens: 500, store: false },
  ],
  [
    { model: "gpt-5.6", messages: [user], verbosity: "low", prompt_cache_retention: "24h" },
    { model: "gpt-4.1-mini", max_completion_tokens: 500 },
  ],
  [
    { model: "qwen3", messages: [user], max_tokens: 9, provider: { zdr: true } },
    { model: "qwen3-small", max_tokens: 500, provider: { zdr: true } },
  ],
  [
    { model: "gpt-4.1", input: [user], temperature: 0 },
    { model: "gpt-5-mini", max_output_tokens: 500 },
  ],
  [
    { model: "claude-haiku-4-5", messages: [user], max_tokens: 9, top_k: 5, speed: "fast" },
    { model: "claude-opus-5", max_tokens: 500 },
  ],
  [
    { modelId: "claude", messages: [converse()], inferenceConfig: { topP: 1 }, toolConfig: {} },
    { modelId: "amazon.nova-lite-v1:0", inferenceConfig: { maxTokens: 500 } },
  ],
])("case %#: a request to another model carries only what any model takes", ([live, settings]) => {
  const { messages, input, ...rest } = simpleRequestFor(live, settings.model ?? settings.modelId);
  expect(rest).toEqual(settings);
  expect(JSON.stringify(messages ?? input)).toContain("Summarize.");
});

test("Bedrock: a limit leaves room for thinking, no tool is forced, and the reply is read", () => {
  const request = {
    messages: [converse()],
    inferenceConfig: { maxTokens: 9000, stopSequences: ["END"] },
    toolConfig: { tools: [{ toolSpec: { name: "ls" } }], toolChoice: { any: {} } },
    additionalModelRequestFields: { thinking: { type: "enabled", budget_tokens: 4000 } },
  };
  const full = fullRequestFor(request);
  expect(full.inferenceConfig).toEqual({ maxTokens: 4500 });
  expect(full.toolConfig).toEqual({ tools: request.toolConfig.tools });
  expect(withOutputLimit(readConversation(request), 3000)).toMatchObject({
    inferenceConfig: { maxTokens: 3000 },
    additionalModelRequestFields: { thinking: { budget_tokens: 1500 } },
  });
  const output = { message: { content: [{ reasoningContent: {} }, { text: "Notes." }] } };
  expect(readReply("bedrock-converse", { output, stopReason: "max_tokens" })).toMatchObject({
    text: "Notes.",
    finishReason: "length",
    calledTool: false,
  });
});

test.for([
  [
    "ai-sdk",
    [
      { type: "reasoning", text: "Hm." },
      { type: "tool-call", toolCallId: "a", toolName: "ls", input: {} },
    ],
    {},
    {
      role: "tool",
      content: [{ type: "tool-result", toolCallId: "a", output: { type: "text", value: "ok" } }],
    },
    { content: [{ type: "reasoning" }, { text: "Noted." }] },
  ],
  [
    "langchain",
    "",
    {
      type: "ai",
      additional_kwargs: { reasoning_content: "Hm." },
      tool_calls: [{ id: "a", name: "ls", args: {} }],
    },
    { type: "tool", tool_call_id: "a", content: "ok" },
    { content: "Noted.", additional_kwargs: { reasoning_content: expect.stringMatching(/\w/) } },
  ],
])(
  "%s: the reply that we make has reasoning where the others do",
  ([format, content, rest, result, made]) => {
    const conversation = readConversation([user, { role: "assistant", content, ...rest }, result], {
      format,
    });
    const instruction = { role: "user", parts: [{ kind: "text", text: "Sum up." }], index: -1 };
    const entries = [...conversation.entries, instruction];
    const list = writeSummaryRequest(conversation, { mode: "full", entries, maxOutputTokens: 500 });
    expect(list.at(-2)).toMatchObject(made);
  },
);

test("the AI SDK's output limit stays above OpenRouter's reasoning budget", () => {
  const providerOptions = { openrouter: { reasoning: { max_tokens: 4_000 } } };
  const conversation = readConversation({
    prompt: [user],
    maxOutputTokens: 9_000,
    providerOptions,
  });
  const plan = { mode: "full", entries: conversation.entries, maxOutputTokens: 500 };
  expect(writeSummaryRequest(conversation, plan)).toMatchObject({
    maxOutputTokens: 4_500,
    providerOptions,
  });
});

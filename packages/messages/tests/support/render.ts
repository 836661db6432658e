// Writes steps as a native request. It uses nothing of the package, so it shares no mistake with it.
import { AIMessage, HumanMessage, SystemMessage, ToolMessage } from "@langchain/core/messages";

/** One grey pixel. */
export const PNG =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==";
const PNG_URL = `data:image/png;base64,${PNG}`;
const when = (condition, ...items) => (condition ? items : []);
const block = (text) => ({ type: "text", text });
const chatUser = ({ text, image }) =>
  image ? [block(text), { type: "image_url", image_url: { url: PNG_URL } }] : text;
const anthropicBlocks = ({ text, image }) =>
  image
    ? [
        block(text),
        { type: "image", source: { type: "base64", media_type: "image/png", data: PNG } },
      ]
    : text;

const converseBlocks = ({ text, image }) => [
  { text },
  ...when(image, { image: { format: "png", source: { bytes: PNG } } }),
];

const aiSdk = (isPrompt: boolean) => ({
  system: ({ text }) => ({ role: "system", content: text }),
  user: ({ text, image }) => ({
    role: "user",
    content:
      image || isPrompt
        ? [block(text), ...when(image, { type: "file", mediaType: "image/png", data: PNG })]
        : text,
  }),
  reply: ({ text, reasons, calls }) => ({
    role: "assistant",
    content: [
      ...when(reasons, { type: "reasoning", text: "Thinking." }),
      ...when(text, block(text)),
      ...calls.map(({ id, name, input }) => ({
        type: "tool-call",
        toolCallId: id,
        toolName: name,
        input,
      })),
    ],
  }),
  result: ({ id, name, text, image }) => ({
    role: "tool",
    content: [
      {
        type: "tool-result",
        toolCallId: id,
        toolName: name,
        output: image
          ? {
              type: "content",
              value: [block(text), { type: "image-data", mediaType: "image/png", data: PNG }],
            }
          : name === "run"
            ? { type: "json", value: { text } }
            : { type: "text", value: text },
      },
    ],
  }),
  share: "content",
  wrap: (list) => (isPrompt ? { prompt: list } : list),
});

const WRITERS = {
  "openai-chat": {
    system: ({ text }) => ({ role: "system", content: text }),
    user: (step) => ({ role: "user", content: chatUser(step) }),
    reply: ({ text, reasons, calls }) => ({
      role: "assistant",
      content: text,
      ...(reasons && { reasoning_content: "Thinking." }),
      ...(calls.length > 0 && {
        tool_calls: calls.map(({ id, name, input }) => ({
          id,
          type: "function",
          function: { name, arguments: JSON.stringify(input) },
        })),
      }),
    }),
    result: ({ id, text }) => ({ role: "tool", tool_call_id: id, content: text }),
    wrap: (messages) => ({ model: "gpt-4o", messages }),
  },
  "openai-responses": {
    system: ({ text }) => ({ role: "developer", content: text }),
    user: ({ text, image }) => ({
      role: "user",
      content: [
        { type: "input_text", text },
        ...when(image, { type: "input_image", image_url: PNG_URL, detail: "low" }),
      ],
    }),
    reply: ({ text, reasons, serial, calls }) => [
      ...when(reasons, {
        type: "reasoning",
        id: `rs_${serial}`,
        summary: [],
        encrypted_content: "c2VjcmV0",
      }),
      { type: "message", role: "assistant", content: [{ type: "output_text", text }] },
      ...calls.map(({ id, name, input }) => ({
        type: "function_call",
        call_id: id,
        name,
        arguments: JSON.stringify(input),
      })),
    ],
    result: ({ id, text }) => ({ type: "function_call_output", call_id: id, output: text }),
    wrap: (input) => ({ model: "gpt-4o", input }),
  },
  anthropic: {
    system: ({ text }) => ({ role: "system", content: text }),
    user: (step) => ({ role: "user", content: anthropicBlocks(step) }),
    reply: ({ text, reasons, serial, calls }) => ({
      role: "assistant",
      content: [
        ...when(reasons, { type: "thinking", thinking: "Thinking.", signature: `sig${serial}` }),
        ...when(text, block(text)),
        ...calls.map((call) => ({ type: "tool_use", ...call })),
      ],
    }),
    result: (step) => ({
      role: "user",
      content: [{ type: "tool_result", tool_use_id: step.id, content: anthropicBlocks(step) }],
    }),
    share: "content",
    wrap(list) {
      const system = list[0]?.role === "system" ? list[0].content : undefined;
      return {
        model: "claude-sonnet-4-5",
        max_tokens: 100,
        ...(system && { system }),
        messages: list.slice(system ? 1 : 0),
      };
    },
  },
  gemini: {
    system: ({ text }) => ({ role: "system", parts: [{ text }] }),
    user: ({ text, image }) => ({
      role: "user",
      parts: [{ text }, ...when(image, { inlineData: { mimeType: "image/png", data: PNG } })],
    }),
    reply: ({ text, reasons, calls }) => ({
      role: "model",
      parts: [
        ...when(text, { text }),
        ...calls.map(({ name, input }, at) => ({
          functionCall: { name, args: input },
          ...(reasons && at === 0 && { thoughtSignature: "c2ln" }),
        })),
      ],
    }),
    result: ({ name, text }) => ({
      role: "user",
      parts: [{ functionResponse: { name, response: { text } } }],
    }),
    share: "parts",
    // Gemini has no system messages in the list.
    wrap: (list) => ({
      systemInstruction: {
        parts: list.flatMap(({ role, parts }) => when(role === "system", ...parts)),
      },
      contents: list.filter(({ role }) => role !== "system"),
    }),
  },
  "bedrock-converse": {
    system: ({ text }) => ({ role: "system", content: [{ text }] }),
    user: (step) => ({ role: "user", content: converseBlocks(step) }),
    reply: ({ text, reasons, serial, calls }) => ({
      role: "assistant",
      content: [
        ...when(reasons, {
          reasoningContent: { reasoningText: { text: "Thinking.", signature: `sig${serial}` } },
        }),
        ...when(text, { text }),
        ...calls.map(({ id, name, input }) => ({ toolUse: { toolUseId: id, name, input } })),
      ],
    }),
    result: ({ id, name, text, image }) => ({
      role: "user",
      content: [
        {
          toolResult: {
            toolUseId: id,
            content: name === "run" ? [{ json: { text } }] : converseBlocks({ text, image }),
          },
        },
      ],
    }),
    share: "content",
    wrap: (list) => ({
      modelId: "us.anthropic.claude-sonnet-4-5-20250929-v1:0",
      system: list.flatMap(({ role, content }) => when(role === "system", ...content)),
      messages: list.filter(({ role }) => role !== "system"),
    }),
  },
  "ai-sdk": aiSdk(false),
  "ai-sdk-prompt": aiSdk(true),
  langchain: {
    system: ({ text }) => new SystemMessage(text),
    user: (step) => new HumanMessage({ content: chatUser(step) }),
    reply: ({ text, calls }) =>
      new AIMessage({
        content: text,
        tool_calls: calls.map(({ id, name, input }) => ({ id, name, args: input })),
      }),
    result: ({ id, name, text }) => new ToolMessage({ tool_call_id: id, name, content: text }),
    wrap: (list) => list,
  },
};

export function render(format: keyof typeof WRITERS, steps) {
  const writer = WRITERS[format];
  const list = [];
  for (const [at, step] of steps.entries()) {
    const written = writer[step.kind](step);
    const sharesMessage =
      writer.share && step.kind === "result" && steps[at - 1]?.kind === "result";
    if (sharesMessage) list.at(-1)[writer.share].push(...written[writer.share]);
    else list.push(...[written].flat());
  }
  return writer.wrap(list);
}

export const listOf = (request) =>
  request.messages ?? request.input ?? request.contents ?? request.prompt ?? request;

/** Whether the text stands in the request word for word. */
export const holds = (request, text: string) =>
  JSON.stringify(request).includes(JSON.stringify(text).slice(1, -1));

import Anthropic from "@anthropic-ai/sdk";
import { getModel } from "@elbowroom/token-budget";
import {
  type Connection,
  CUT_OFF_CALL,
  EMPTY_REPLY,
  NO_KEY,
  type Provider,
  type Reply,
  type Shapes,
} from "./provider.js";

type Body = Anthropic.MessageCreateParamsNonStreaming;

/** Room to write a long file in one call. */
const MAX_REPLY_TOKENS = 16_000;
/** Where the window is unknown, ask for what any model can give. */
const MODEST_REPLY_TOKENS = 4_096;

const shapes: Shapes = {
  format: "anthropic",

  emptyRequest: ({ model, system, tools, contextWindow }) => ({
    model,
    max_tokens: Math.min(
      contextWindow === undefined ? MODEST_REPLY_TOKENS : Math.ceil(contextWindow / 5),
      getModel(model)?.maxOutputTokens ?? MAX_REPLY_TOKENS,
      MAX_REPLY_TOKENS,
    ),
    // Caches the whole prefix, which the compactor keeps identical between compactions.
    cache_control: { type: "ephemeral" },
    system,
    tools: tools.map(({ name, description, inputSchema }) => ({
      name,
      description,
      input_schema: inputSchema,
    })),
    messages: [],
  }),

  toolResult: (call, { text, failed }) => ({
    role: "user",
    content: [
      {
        type: "tool_result",
        tool_use_id: call.id,
        content: text,
        ...(failed && { is_error: true }),
      },
    ],
  }),

  unansweredCalls(history) {
    const messages = history as readonly Anthropic.MessageParam[];
    const at = messages.findLastIndex((message) => message.role === "assistant");
    const blocks = messages
      .slice(at)
      .flatMap(({ content }) => (Array.isArray(content) ? content : []));
    const answered = blocks.map((block) => block.type === "tool_result" && block.tool_use_id);
    return blocks.flatMap((block) =>
      block.type === "tool_use" && !answered.includes(block.id) ? [block.id] : [],
    );
  },
};

/** Anthropic's Messages API. */
export function connect(connection: Connection): Provider {
  const { model, contextWindow, baseUrl, apiKey, authToken } = connection;
  const client = new Anthropic({
    baseURL: baseUrl ?? null,
    apiKey: apiKey ?? (authToken ? null : NO_KEY),
    authToken: authToken ?? null,
  });
  return {
    ...shapes,
    model,
    contextWindow,

    async send(request, { signal, onText }) {
      const stream = client.messages.stream(request as Body, { signal });
      return toReply(await stream.on("text", (text) => onText(text)).finalMessage());
    },

    // The compactor has its own fallbacks and its own clock, so the SDK does not retry.
    async summarize({ request, signal }) {
      const reply = await client.messages.create(request as Body, { signal, maxRetries: 0 });
      const text = reply.content.map((block) => (block.type === "text" ? block.text : "")).join("");
      return { text, finishReason: reply.stop_reason ?? undefined, usage: reply.usage };
    },
  };
}

function toReply({ content, stop_reason, usage }: Anthropic.Message): Reply {
  const cutOff = stop_reason === "max_tokens" || stop_reason === "model_context_window_exceeded";
  const blocks = content.filter((block) => block.type !== "text" || block.text.trim() !== "");
  const calls = blocks
    .filter((block) => block.type === "tool_use")
    // The SDK closes half-written JSON, so a cut-off call looks whole. It must not run.
    .map((block) => ({
      ...block,
      ...(cutOff && block === blocks.at(-1) && { fault: CUT_OFF_CALL }),
    }));
  const message = { role: "assistant", content: blocks.length > 0 ? blocks : EMPTY_REPLY };
  return { message, calls, cutOff, usage };
}

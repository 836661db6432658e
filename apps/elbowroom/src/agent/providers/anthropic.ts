import Anthropic from "@anthropic-ai/sdk";
import type { ModelChoice } from "./choose.js";
import { type ApiClient, CUT_OFF_CALL, EMPTY_REPLY, type ModelReply, NO_KEY } from "./provider.js";

type Body = Anthropic.MessageCreateParamsNonStreaming;

/** Anthropic's Messages API. */
export function connect({ baseUrl, apiKey, authToken }: ModelChoice): ApiClient {
  const client = new Anthropic({
    baseURL: baseUrl ?? null,
    apiKey: apiKey ?? (authToken ? null : NO_KEY),
    authToken: authToken ?? null,
  });
  return {
    format: "anthropic",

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

function toReply({ content, stop_reason, usage }: Anthropic.Message): ModelReply {
  const cutOff = stop_reason === "max_tokens" || stop_reason === "model_context_window_exceeded";
  const blocks = content.filter((block) => block.type !== "text" || block.text.trim() !== "");
  const calls = blocks
    .filter((block) => block.type === "tool_use")
    .map((call) => (cutOff && call === blocks.at(-1) ? { ...call, fault: CUT_OFF_CALL } : call));
  const message = { role: "assistant", content: blocks.length > 0 ? blocks : EMPTY_REPLY };
  return { message, calls, cutOff, usage };
}

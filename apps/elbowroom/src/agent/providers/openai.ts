import OpenAI from "openai";
import type { ModelChoice } from "./choose.js";
import { readChatStream } from "./openai-stream.js";
import { type ApiClient, NO_KEY } from "./provider.js";

type Body = OpenAI.ChatCompletionCreateParamsNonStreaming;

/** OpenAI's Chat Completions API, which most other servers speak too. */
export function connect({ baseUrl, apiKey }: ModelChoice): ApiClient {
  const client = new OpenAI({ baseURL: baseUrl ?? null, apiKey: apiKey ?? NO_KEY });
  return {
    format: "openai-chat",

    async send(request, options) {
      const stream = await client.chat.completions.create(
        { ...(request as Body), stream: true, stream_options: { include_usage: true } },
        { signal: options.signal },
      );
      return readChatStream(stream, options);
    },

    // The compactor has its own fallbacks and its own clock, so the SDK does not retry.
    async summarize({ request, signal }) {
      const { choices, usage } = await client.chat.completions.create(request as Body, {
        signal,
        maxRetries: 0,
      });
      const [choice] = choices;
      return { text: choice?.message.content ?? "", finishReason: choice?.finish_reason, usage };
    },
  };
}

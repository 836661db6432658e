// Second opinions on validity. The frameworks' own checks and converters make a wire request, and
// the strict test provider reads it.
import { createOpenAI } from "@ai-sdk/openai";
import { coerceMessageLikeToMessage } from "@langchain/core/messages";
import { convertMessagesToCompletionsMessageParams } from "@langchain/openai";
import { generateText } from "ai";
import { anthropic } from "../../../adapters/tests/support/wires/anthropic.js";
import { gemini } from "../../../adapters/tests/support/wires/gemini.js";
import { openaiChat } from "../../../adapters/tests/support/wires/openai-chat.js";
import { openaiResponses } from "../../../adapters/tests/support/wires/openai-responses.js";

const url = new URL("http://127.0.0.1/v1beta/models/gemini-2.5-pro:generateContent");
const answer = { id: 1, model: "m", text: "Scripted.", calls: [], inputTokens: 1, outputTokens: 1 };
const model = createOpenAI({
  apiKey: "none",
  async fetch(_url, { body }) {
    openaiChat.read(JSON.parse(body), url);
    return Response.json(openaiChat.answer(answer));
  },
}).chat("gpt-4o");

const JUDGES = {
  "openai-chat": (request) => openaiChat.read(request, url),
  "openai-responses": (request) => openaiResponses.read(request, url),
  // The test provider plays a model that has no system messages in the list.
  anthropic: (request) =>
    anthropic.read(
      { ...request, messages: request.messages.filter(({ role }) => role !== "system") },
      url,
    ),
  gemini: (request) => gemini.read(request, url),
  "ai-sdk": (messages) =>
    generateText({ model, messages, maxRetries: 0, allowSystemInMessages: true }),
  "ai-sdk-prompt": ({ prompt }) => model.doGenerate({ prompt }),
  langchain: (list) => {
    const messages = convertMessagesToCompletionsMessageParams({
      messages: list.map(coerceMessageLikeToMessage),
    });
    return openaiChat.read({ model: "gpt-4o", messages }, url);
  },
};

/** Rejects with the refusal, if there is one. */
export async function judge(format: keyof typeof JUDGES, request): Promise<void> {
  if (/(?<!\\)(\\\\)*\\ud[89a-f]/.test(JSON.stringify(request))) throw new Error("Lone surrogate.");
  await JUDGES[format](request);
}

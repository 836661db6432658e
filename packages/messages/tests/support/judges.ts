// Second opinions on validity. The frameworks' own checks and converters make a wire request, and
// the strict test provider reads it.
import { createOpenAI } from "@ai-sdk/openai";
import { anthropic } from "@elbowroom/test-provider/wires/anthropic";
import { gemini } from "@elbowroom/test-provider/wires/gemini";
import { openaiChat } from "@elbowroom/test-provider/wires/openai-chat";
import { openaiResponses } from "@elbowroom/test-provider/wires/openai-responses";
import { coerceMessageLikeToMessage } from "@langchain/core/messages";
import { convertMessagesToCompletionsMessageParams } from "@langchain/openai";
import { generateText } from "ai";

const url = new URL("http://127.0.0.1/v1beta/models/gemini-2.5-pro:generateContent");
const answer = { id: 1, model: "m", text: "Scripted.", calls: [], inputTokens: 1, outputTokens: 1 };
const model = createOpenAI({
  apiKey: "none",
  async fetch(_url, { body }) {
    openaiChat.read(JSON.parse(body), url);
    return Response.json(openaiChat.answer(answer));
  },
}).chat("gpt-4o");

/** Each message's results answer exactly the calls of the one before, and no text is blank. */
function judgeConverse({ messages }) {
  const idsIn = (message, key) => (message?.content ?? []).flatMap((b) => b[key]?.toolUseId ?? []);
  for (let at = 0; at <= messages.length; at++) {
    const [calls, results] = [
      idsIn(messages[at - 1], "toolUse"),
      idsIn(messages[at], "toolResult"),
    ];
    if (`${calls.sort()}` !== `${results.sort()}`) throw new Error(`Expected results at ${at}.`);
  }
  const isOneKey = (block) => Object.keys(block).length === 1 && block.text?.trim() !== "";
  if (!messages.every(({ content }) => content.length > 0 && content.every(isOneKey))) {
    throw new Error("A message or a block is empty or malformed.");
  }
}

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
  "bedrock-converse": judgeConverse,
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

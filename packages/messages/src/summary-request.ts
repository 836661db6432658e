import { withMarkAtEnd } from "./caching.js";
import { type Conversation, readSettings } from "./conversation.js";
import type { Entry, Part } from "./entry.js";
import { type Fields, fields, items, patch } from "./fields.js";
import { aiSdkPlainText } from "./formats/ai-sdk/plain-text.js";
import { anthropicPlainText } from "./formats/anthropic/plain-text.js";
import { bedrockPlainText } from "./formats/bedrock/plain-text.js";
import type { FormatName } from "./formats/format.js";
import { geminiPlainText } from "./formats/gemini/plain-text.js";
import { langchainPlainText } from "./formats/langchain/plain-text.js";
import { openaiChatPlainText } from "./formats/openai-chat/plain-text.js";
import { openaiResponsesPlainText } from "./formats/openai-responses/plain-text.js";
import { textPart } from "./formats/parts.js";
import type { PlainTextCodec, Reply } from "./formats/plain-text.js";
import { formatNamed } from "./formats/registry.js";
import { writeConversation } from "./write/write-conversation.js";

const CODECS: Record<FormatName, PlainTextCodec> = {
  "openai-chat": openaiChatPlainText,
  "openai-responses": openaiResponsesPlainText,
  anthropic: anthropicPlainText,
  gemini: geminiPlainText,
  "bedrock-converse": bedrockPlainText,
  "ai-sdk": aiSdkPlainText,
  "ai-sdk-prompt": aiSdkPlainText,
  langchain: langchainPlainText,
};

/** What to ask a summarizer. */
export type SummaryRequestPlan =
  | {
      /** Repeats the live request's settings, so that its prefix is read from the provider's cache. */
      readonly mode: "full";
      /** Ends with the instruction, as a user entry with an `index` of -1. */
      readonly entries: readonly Entry[];
      readonly maxOutputTokens: number;
    }
  | {
      /** One user message, with no tools and no system prompt. */
      readonly mode: "simple";
      readonly text: string;
      readonly maxOutputTokens: number;
      readonly model?: string | undefined;
    };

/** A request for a plain, unstreamed reply, in the conversation's format. A bare list gives a bare list. */
export function writeSummaryRequest<Request>(
  conversation: Conversation<Request>,
  plan: SummaryRequestPlan,
): Request {
  const { listPath, format, messages } = conversation;
  const codec = CODECS[format];
  if (plan.mode === "full") {
    const written = writeConversation(conversation, plan.entries);
    if (!listPath) return withMarkAtEnd(items(written), conversation) as Request;
    const list = fields(written)[listPath];
    const marked = patch(written, {
      [listPath]: Array.isArray(list) ? withMarkAtEnd(list, conversation) : list,
    });
    const plain = codec.forPlainText(withoutUnusedTools(marked, conversation, plan.entries));
    return codec.withOutputLimit(plain, plan.maxOutputTokens, true) as Request;
  }
  const list = [formatNamed(format).write("user", [textPart(plan.text)], undefined, messages)];
  if (!listPath) return list as Request;
  const live = fields(conversation.request);
  // Where the model is named in the URL, the body may not name one.
  const key = live.modelId ? "modelId" : "model";
  const model = typeof live[key] === "string" ? (plan.model ?? live[key]) : live[key];
  const plain = codec.forPlainText(patch(live, { [listPath]: list, [key]: model }));
  return codec.withOutputLimit(codec.withoutContext(plain), plan.maxOutputTokens) as Request;
}

/** The request with another limit on its reply. A bare list has no place for one. */
export function withOutputLimit<Request>(
  { request, format, listPath }: Conversation<Request>,
  tokens: number,
): Request {
  return listPath ? (CODECS[format].withOutputLimit(fields(request), tokens) as Request) : request;
}

/** Reads a provider's or a framework's reply that was not streamed. */
export function readReply(format: FormatName, response: unknown): Reply {
  return CODECS[formatNamed(format).name].readReply(fields(response));
}

/** Deferred tools stand outside the cached prefix, so those that nothing refers to can go. */
function withoutUnusedTools(
  request: Fields,
  conversation: Conversation,
  entries: readonly Entry[],
): Fields {
  const deferred = readSettings(conversation).tools.filter(
    (tool) => tool.deferred && !tool.isInList,
  );
  if (deferred.length === 0 || !Array.isArray(request.tools)) return request;
  const namesIn = (part: Part): readonly string[] => {
    if (part.kind === "result") return part.content.flatMap(namesIn);
    return part.kind === "call" ? [part.name] : (part.kind === "opaque" && part.toolNames) || [];
  };
  const used = new Set(entries.flatMap((entry) => entry.parts.flatMap(namesIn)));
  const unused = deferred.filter((tool) => !used.has(tool.name));
  // OpenAI refuses a tool search that has nothing to find.
  const searches = request.tools.some((tool) => fields(tool).type === "tool_search");
  if (searches && unused.length === deferred.length) unused.shift();
  const dropped = new Set(unused.map((tool) => tool.native));
  return patch(request, { tools: items(request.tools).filter((tool) => !dropped.has(tool)) });
}

// Providers' streams. Each format's events can be told from the others', so none has to be named.
import { asString, type Fields, fields, items } from "./fields.js";
import { geminiPlainText } from "./formats/gemini/plain-text.js";
import { openaiChatPlainText } from "./formats/openai-chat/plain-text.js";
import { openaiResponsesPlainText } from "./formats/openai-responses/plain-text.js";
import type { Reply } from "./formats/plain-text.js";

/**
 * What an event says of a stream that has shown no content yet.
 * - `preamble`: sent before the provider has looked at the input.
 * - `start`: the reply has begun, and may yet end empty.
 * - `blank`: a block with no text in it, which another reply's blocks could not follow.
 * - `end`: it gives a finish reason, and nothing else.
 */
export type EventKind = "preamble" | "start" | "blank" | "content" | "end" | "error";

/** What one event adds to a reply. */
export interface ReplyPiece {
  readonly text?: string | undefined;
  /** Text that earlier events have usually given in parts. */
  readonly repeated?: { readonly of: "item" | "reply"; readonly text: string };
  readonly calledTool?: boolean | undefined;
  readonly finishReason?: string | undefined;
  readonly usage?: unknown;
}

const PREAMBLE = /^(?:ping|keepalive|response\.(?:created|queued|in_progress))$/;
const START = /^message_?start$/i;
const BLOCK_END = /^content_?block_?stop$/i;
const FAILURE = /^(?:error|response\.failed)$/;

/** Tells what kind of event this is. `name` is its type, where its data does not say. */
export function classifyEvent(data: unknown, name = ""): EventKind {
  const event = fields(data);
  const type = String(event.type ?? name);
  if (name === "error" || FAILURE.test(type) || event.error || event.object === "error")
    return "error";
  if (PREAMBLE.test(type)) return "preamble";
  if (START.test(type)) return "start";
  const isBlank = fields(event.content_block).text === "" || fields(event.delta).text === "";
  if (isBlank || BLOCK_END.test(type)) return "blank";
  const parts = items(fields(firstOf(event.candidates).content).parts);
  const hasParts = parts.some((part) => Object.values(fields(part)).some(Boolean));
  if (hasParts || !items(event.choices).every(isEmptyChoice)) return "content";
  if (finishReasonIn(event)) return "end";
  // Compatible servers announce the role, and Azure its content filter, before anything is written.
  return Array.isArray(event.choices) && !event.usage ? "preamble" : "content";
}

/** The provider's own word for why a reply ended, from the reply or from its stream's event. */
export function finishReasonIn(replyOrEvent: unknown): string | undefined {
  const event = fields(replyOrEvent);
  const reason =
    firstOf(event.choices).finish_reason ??
    firstOf(event.candidates).finishReason ??
    fields(event.delta ?? event).stop_reason ??
    event.stopReason ??
    fields(fields(event.response ?? event).incomplete_details).reason;
  return asString(reason) || undefined;
}

/** Reads what an event of OpenAI's, Anthropic's, Gemini's or Bedrock's stream adds to its reply. */
export function readEvent(data: unknown): ReplyPiece {
  const event = fields(data);
  if (event.candidates || event.usageMetadata || event.promptFeedback)
    return geminiPlainText.readReply(event);
  if (`${event.type}`.startsWith("response.")) return readResponsesEvent(event);
  const usage = event.usage ?? fields(event.message ?? event.x_groq).usage;
  if (event.choices) {
    const choice = firstOf(event.choices);
    const whole = { choices: [{ ...choice, message: choice.delta }], usage };
    return openaiChatPlainText.readReply(whole);
  }
  const block = fields(event.content_block);
  return {
    text: asString(fields(event.delta).text ?? block.text),
    calledTool: block.type === "tool_use" || Boolean(fields(event.start).toolUse),
    finishReason: finishReasonIn(event),
    usage,
  };
}

/** Puts a streamed reply together. It has no `finishReason` if the stream was cut short. */
export function joinPieces(pieces: readonly ReplyPiece[]): Reply {
  const usage: Record<string, unknown> = {};
  // Anthropic gives the input in the first event, and may give null or 0 for it in the last.
  for (const [name, figure] of pieces.flatMap((piece) => Object.entries(fields(piece.usage))))
    if (figure !== null) usage[name] = figure || (usage[name] ?? figure);
  const repeatedIn = (of: string) =>
    pieces.map(({ repeated }) => (repeated?.of === of ? repeated.text : "")).join("");
  return {
    text:
      pieces.map(({ text }) => text ?? "").join("") || repeatedIn("item") || repeatedIn("reply"),
    finishReason: pieces.findLast((piece) => piece.finishReason)?.finishReason,
    calledTool: pieces.some((piece) => piece.calledTool),
    usage,
  };
}

/** A server may give the text in deltas, in whole items or in its last event, and leave out the rest. */
function readResponsesEvent({ type, delta, item, response }: Fields): ReplyPiece {
  const { readReply } = openaiResponsesPlainText;
  if (type === "response.output_text.delta") return { text: String(delta) };
  if (type === "response.output_item.done") {
    const { text, calledTool } = readReply({ output: [item] });
    return { calledTool, repeated: { of: "item", text } };
  }
  if (type !== "response.completed" && type !== "response.incomplete") return {};
  const status = type.replace("response.", "");
  const { text, ...ending } = readReply({ status, ...fields(response) });
  return { ...ending, repeated: { of: "reply", text } };
}

function firstOf(list: unknown): Fields {
  return fields(items(list)[0]);
}

function isEmptyChoice(choice: unknown): boolean {
  const { delta, finish_reason, message } = fields(choice);
  if (!delta) return Boolean(finish_reason) && !message;
  return Object.entries(delta).every(([field, value]) => field === "role" || !value);
}

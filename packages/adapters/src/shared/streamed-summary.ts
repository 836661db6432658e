import type { SummaryReply } from "@elbowroom/background-summarizer";
import type { FormatName } from "@elbowroom/messages";
import { readReply } from "@elbowroom/messages/entries";
import { Refusal } from "./refusal.js";
import { classifyEvent, finishReasonIn } from "./stream-event.js";

/** What one event adds to a reply. */
export interface Piece {
  text?: string | undefined;
  /** Text that earlier events have usually given in parts. */
  repeated?: { of: "item" | "reply"; text: string };
  calledTool?: boolean | undefined;
  finishReason?: string | undefined;
  usage?: unknown;
}

/** Puts a streamed reply together. One that never says why it ended was cut short. */
export function joinPieces(pieces: readonly Piece[]): SummaryReply {
  const finishReason = pieces.findLast((piece) => piece.finishReason)?.finishReason;
  if (!finishReason) throw new Error("The summary's stream ended before the reply did.");
  // Anthropic gives the input in the first event, and may give null for it in the last.
  const figures = pieces.flatMap(({ usage }) => Object.entries(usage ?? {}));
  const repeatedIn = (of: string) =>
    pieces.map(({ repeated }) => (repeated?.of === of ? repeated.text : "")).join("");
  return {
    text:
      pieces.map(({ text }) => text ?? "").join("") || repeatedIn("item") || repeatedIn("reply"),
    finishReason: pieces.some((piece) => piece.calledTool) ? "tool_calls" : finishReason,
    usage: Object.fromEntries(figures.filter(([, figure]) => figure !== null)),
  };
}

/** Reads an event of a provider's own stream. Throws if it is an error. */
export function pieceOf(format: FormatName, name: string, value: object): Piece {
  if (classifyEvent(name, value).kind === "error") throw new Refusal(undefined, value, undefined);
  const event = Object(value);
  switch (format) {
    case "gemini":
      return readReply(format, event);
    case "openai-chat": {
      const choice = event.choices?.[0];
      const piece = readReply(format, { choices: [{ ...choice, message: choice?.delta }] });
      return { ...piece, usage: event.usage ?? event.x_groq?.usage };
    }
    case "openai-responses":
      return responsesPiece(event);
    default:
      // Anthropic's and Converse's.
      return {
        text: event.delta?.text ?? event.content_block?.text,
        calledTool: event.content_block?.type === "tool_use" || Boolean(event.start?.toolUse),
        finishReason: finishReasonIn(event),
        usage: event.usage ?? event.message?.usage,
      };
  }
}

/** A server may give the text in deltas, in whole items or in its last event, and leave out the rest. */
function responsesPiece(event: Record<string, unknown>): Piece {
  const { type, delta, item, response } = event;
  if (type === "response.output_text.delta") return { text: String(delta) };
  if (type === "response.output_item.done") {
    const { text, calledTool } = readReply("openai-responses", { output: [item] });
    return { calledTool, repeated: { of: "item", text } };
  }
  if (type !== "response.completed" && type !== "response.incomplete") return {};
  const status = type.replace("response.", "");
  const { text, ...ending } = readReply("openai-responses", { status, ...Object(response) });
  return { ...ending, repeated: { of: "reply", text } };
}

import type { SummaryReply } from "@elbowroom/background-summarizer";
import type { FormatName } from "@elbowroom/messages";
import {
  classifyEvent,
  joinPieces,
  type Reply,
  type ReplyPiece,
  readEvent,
  readReply,
} from "@elbowroom/messages/entries";
import { Refusal } from "./refusal.js";

/** A model's reply as the compactor judges it. */
export function readSummary(format: FormatName, reply: unknown): SummaryReply {
  return asSummary(readReply(format, reply));
}

/** The same, of a streamed reply. One that never says why it ended was cut short. */
export function joinSummary(pieces: readonly ReplyPiece[]): SummaryReply {
  const reply = joinPieces(pieces);
  if (!reply.finishReason) throw new Error("The summary's stream ended before the reply did.");
  return asSummary(reply);
}

/** Reads an event of a provider's own stream. Throws if it is an error. */
export function pieceOf(data: object, name?: string): ReplyPiece {
  if (classifyEvent(data, name) === "error") throw new Refusal(undefined, data, undefined);
  return readEvent(data);
}

/** Gemini and Responses end a tool call as any reply. */
function asSummary({ text, usage, finishReason, calledTool }: Reply): SummaryReply {
  return { text, usage, finishReason: calledTool ? "tool_calls" : finishReason };
}

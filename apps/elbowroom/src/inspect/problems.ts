import { validate } from "@elbowroom/messages";
import { type Conversation, readSettings } from "@elbowroom/messages/entries";
import { getModel } from "@elbowroom/token-budget";
import { formatCount } from "../format.js";
import { lineOf, type Recording } from "../input/load-recording.js";

/** Something that the provider would refuse, and its place. */
export interface PlacedProblem {
  code: string;
  path: string;
  message: string;
  /** Present where the file has a message to a line. */
  line?: number | undefined;
}

/** How much a model takes. Either is undefined where it is not known. */
export interface Room {
  window: number | undefined;
  maxInputTokens: number | undefined;
}

export function findRoom(model: string | undefined, window: number | undefined): Room {
  const known = window === undefined && model !== undefined ? getModel(model) : undefined;
  return { window: window ?? known?.contextWindow, maxInputTokens: known?.maxInputTokens };
}

/** Every broken rule of the format, and a size that the model cannot take. */
export function findProblems(
  conversation: Conversation,
  tokens: number,
  room: Room,
  lines?: Recording["lines"],
): PlacedProblem[] {
  const { request, format } = conversation;
  const broken = validate(request, { format }).map(({ code, path, message }) => ({
    code,
    path,
    message,
    line: lineOf(path, lines),
  }));
  return [...broken, ...findOverflow(conversation, tokens, room)];
}

function findOverflow(conversation: Conversation, tokens: number, room: Room): PlacedProblem[] {
  const { window, maxInputTokens = Number.POSITIVE_INFINITY } = room;
  if (window === undefined) return [];
  // Gemini's window is for input alone.
  const reserve = conversation.format === "gemini" ? 0 : readSettings(conversation).maxOutputTokens;
  const limit = Math.min(maxInputTokens, window - (reserve ?? 0));
  if (tokens <= limit) return [];
  const beside =
    reserve && limit < maxInputTokens ? ` beside a reply of ${formatCount(reserve)}` : "";
  const advice = limit > 0 ? `Cut it down with --fit ${limit}.` : "Ask for a shorter reply.";
  const message =
    `the request is ${formatCount(tokens)} tokens, and the model takes ` +
    `${formatCount(Math.max(0, limit))}${beside}. ${advice}`;
  return [{ code: "OVER_WINDOW", path: conversation.listPath || "request", message }];
}

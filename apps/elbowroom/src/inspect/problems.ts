import { validate } from "@elbowroom/messages";
import { type Conversation, readSettings } from "@elbowroom/messages/entries";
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

/** How much a model takes. */
interface ModelSize {
  contextWindow: number;
  maxInputTokens?: number | undefined;
}

/** Every broken rule of the format, and a size that the model cannot take. */
export function findProblems(
  conversation: Conversation,
  tokens: number,
  size: ModelSize | undefined,
  lines?: Recording["lines"],
): PlacedProblem[] {
  const { request, format } = conversation;
  const broken = validate(request, { format }).map(({ code, path, message }) => {
    return { code, path, message, line: lineOf(path, lines) };
  });
  return size ? [...broken, ...findOverflow(conversation, tokens, size)] : broken;
}

function findOverflow(
  conversation: Conversation,
  tokens: number,
  size: ModelSize,
): PlacedProblem[] {
  const { contextWindow, maxInputTokens = Infinity } = size;
  // Gemini's window is for input alone.
  const reserve = conversation.format === "gemini" ? 0 : readSettings(conversation).maxOutputTokens;
  const limit = Math.min(maxInputTokens, contextWindow - (reserve ?? 0));
  if (tokens <= limit) return [];
  const beside =
    reserve && limit < maxInputTokens ? ` beside a reply of ${formatCount(reserve)}` : "";
  const advice = limit > 0 ? `Cut it down with --fit ${limit}.` : "Ask for a shorter reply.";
  const message =
    `the request is ${formatCount(tokens)} tokens, and the model takes ` +
    `${formatCount(Math.max(0, limit))}${beside}. ${advice}`;
  return [{ code: "OVER_WINDOW", path: conversation.listPath || "request", message }];
}

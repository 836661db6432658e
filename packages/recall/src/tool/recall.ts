import { ElbowroomError, type FormatName } from "@elbowroom/messages";
import { readConversation } from "@elbowroom/messages/entries";
import { checkNumber } from "@elbowroom/messages/internal";
import { labelOf, quote, wholeAt } from "../quote.js";
import { type Section, sectionsOf } from "../sections.js";
import { searchHistory, searchMessage } from "./excerpts.js";

const DEFAULT_MAX_CHARS = 8_000;

/** Options of `recall`. */
export interface RecallOptions {
  format?: FormatName;
  /** About the most that one answer holds. Default: 8,000. */
  maxChars?: number;
}

/**
 * Answers a call of the `recall` tool from the full history, as a request or a list of messages.
 * `args` is the model's arguments, parsed or as JSON text. Its mistakes come back as text.
 */
export function recall(history: unknown, args: unknown, options: RecallOptions = {}): string {
  const { format, maxChars = DEFAULT_MAX_CHARS } = options;
  checkNumber("maxChars", maxChars, 2);
  const { query, message, offset } = parseArguments(args);
  try {
    const { entries, messages } = readConversation(history, { format });
    const sections = sectionsOf(entries);
    if (message === undefined) {
      if (query) return searchHistory(sections, query, maxChars);
      return "Error: give `query` to search, or `message` to read one message.";
    }
    const own = sections.filter((section) => section.message === message);
    if (own.length === 0) {
      return `Error: there is no such message. They are numbered 0 to ${messages.length - 1}.`;
    }
    return query ? searchMessage(own, query, offset, maxChars) : readPage(own, offset, maxChars);
  } catch (error) {
    if (error instanceof ElbowroomError)
      return `Error: the history cannot be read. ${error.message}`;
    throw error;
  }
}

function parseArguments(args: unknown) {
  let given: Record<string, unknown> = {};
  try {
    given = Object(typeof args === "string" ? JSON.parse(args) : args);
  } catch {
    // The answer then says what to give.
  }
  const { query, message, offset } = given;
  return {
    query: typeof query === "string" || typeof query === "number" ? `${query}`.trim() : "",
    message: message === undefined || message === null ? undefined : Number(message),
    offset: Math.max(0, Math.floor(Number(offset)) || 0),
  };
}

/** Part of a message, under a label for each tool or speaker that has a share in it. */
function readPage(sections: readonly Section[], offset: number, maxChars: number): string {
  const whole = sections.map(({ text }) => text).join("\n");
  const from = wholeAt(whole, Math.min(offset, whole.length));
  const to = wholeAt(whole, Math.min(from + Math.floor(maxChars), whole.length));
  const lines = sections.flatMap((section) => {
    const { offset: start, text } = section;
    if (start > to || start + text.length < from) return [];
    return [labelOf(section), quote(text.slice(Math.max(0, from - start), to - start))];
  });
  if (to < whole.length)
    lines.push(`[${whole.length - to} more characters: read on with offset ${to}]`);
  return lines.join("\n");
}

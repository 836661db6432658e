import { ElbowroomError, type FormatName } from "@elbowroom/messages";
import { type Entry, readConversation } from "@elbowroom/messages/entries";
import { checkNumber } from "./check-option.js";
import { textOf, wholeCharacters } from "./notes/excerpts.js";

const DEFAULT_MAX_CHARS = 8_000;
const EXCERPT_REACH = 150;
const MAX_MATCHES = 20;

/** The definition of the `recall` tool. Offer it to the model, and answer its calls with `recall`. */
export const recallTool = {
  name: "recall",
  description:
    "Search or read the original conversation, including what was summarized, clipped or removed to make room. " +
    "Give `query` to search, or `message` to read one message in full.",
  inputSchema: {
    type: "object" as const,
    properties: {
      query: {
        type: "string" as const,
        description: "Words that must all appear. Case is ignored.",
      },
      message: {
        type: "integer" as const,
        description: "A message number, from a placeholder or a search.",
      },
      offset: {
        type: "integer" as const,
        description: "The character of that message to read from.",
      },
    },
    additionalProperties: false,
  },
};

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
    const { entries, messages } = readConversation(history, format ? { format } : {});
    if (message !== undefined && message !== null) {
      const found = entries.filter(({ index }) => index === Number(message));
      if (found.length > 0)
        return readMessage(found, Math.max(0, Math.floor(Number(offset)) || 0), maxChars);
      return `Error: there is no such message. They are numbered 0 to ${messages.length - 1}.`;
    }
    if (typeof query === "string" && query.trim()) return search(entries, query, maxChars);
    return "Error: give `query` to search, or `message` to read one message.";
  } catch (error) {
    if (error instanceof ElbowroomError)
      return `Error: the history cannot be read. ${error.message}`;
    throw error;
  }
}

function parseArguments(args: unknown): Record<string, unknown> {
  try {
    return Object(typeof args === "string" ? JSON.parse(args) : args);
  } catch {
    return {};
  }
}

function readMessage(entries: Entry[], offset: number, maxChars: number): string {
  const text = entries.map(({ parts }) => textOf(parts)).join("\n");
  const page = wholeCharacters(text.slice(offset, offset + maxChars));
  const end = offset + page.length;
  const more =
    end < text.length ? `\n[${text.length - end} more characters: read on with offset ${end}]` : "";
  return `${labelOf(entries[0] as Entry)}\n${page}${more}`;
}

function search(entries: readonly Entry[], query: string, maxChars: number): string {
  const phrase = query.trim().toLowerCase();
  const words = phrase.split(/\s+/);
  const matches: { exact: boolean; line: string }[] = [];
  for (const entry of entries.toReversed()) {
    // Earlier searches would otherwise be the best matches for every later one.
    const text = textOf(
      entry.parts.filter((part) => !(part.kind === "call" && part.name === recallTool.name)),
    );
    if (entry.role === "tool" && /^(Matching messages: \d|Nothing matches\.)/.test(text)) continue;
    const lowered = text.toLowerCase();
    if (!words.every((word) => lowered.includes(word))) continue;
    const exact = lowered.includes(phrase);
    const start = Math.max(
      0,
      lowered.indexOf(exact ? phrase : (words[0] as string)) - EXCERPT_REACH,
    );
    const excerpt = wholeCharacters(text.slice(start, start + 2 * EXCERPT_REACH + phrase.length));
    matches.push({
      exact,
      line: `${labelOf(entry)} offset ${start}: ${excerpt.replace(/\s+/g, " ")}`,
    });
  }
  if (matches.length === 0) return "Nothing matches. Try fewer or other words.";
  const ranked = matches
    .toSorted((a, b) => Number(b.exact) - Number(a.exact))
    .map(({ line }) => line);
  const count = Math.max(1, Math.min(MAX_MATCHES, Math.floor(maxChars / (3 * EXCERPT_REACH))));
  // The newest are probably still in view, so the oldest get half the places.
  const oldest = Math.ceil(count / 2);
  const shown =
    ranked.length <= count
      ? ranked
      : [...ranked.slice(0, count - oldest), ...ranked.slice(-oldest)];
  const rest =
    ranked.length > count
      ? [`[${ranked.length - count} not shown: add words to narrow the search]`]
      : [];
  return [`Matching messages: ${ranked.length}, newest first.`, ...shown, ...rest].join("\n");
}

function labelOf({ index, role }: Entry): string {
  return `[message ${index}, ${role}]`;
}

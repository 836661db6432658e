import { type Entry, findCall, type Part } from "@elbowroom/messages/entries";
import { isRecall } from "./tool.js";

/** What one speaker or one tool put in a message. */
export interface Section {
  readonly message: number;
  readonly role: Entry["role"];
  readonly text: string;
  /** Where it starts in the message, whose sections are a line break apart. */
  readonly offset: number;
  /** The text to search, of the same length or shorter. */
  readonly searchable: string;
}

/** Found in all that `recall` answers, and in the stand-in that the adapters answer for it. */
const OUR_ANSWER = /\[message \d+, |Nothing matches|\[elbowroom:recall\]/;

export function sectionsOf(entries: readonly Entry[]): Section[] {
  let previous: Section | undefined;
  return entries.map(({ index: message, role, parts }, position) => {
    const offset = previous?.message === message ? previous.offset + previous.text.length + 1 : 0;
    const text = textOf(parts);
    // Earlier searches, and what they found, would be the best matches for every later one.
    const isAnswer = isRecall(findCall(entries, position)?.name) && OUR_ANSWER.test(text);
    const searchable = isAnswer ? "" : parts.some(isSearch) ? textOf(parts, true) : text;
    previous = { message, role, text, offset, searchable };
    return previous;
  });
}

const isSearch = (part: Part) => part.kind === "call" && isRecall(part.name);

function textOf(parts: readonly Part[], blanksSearches = false): string {
  return parts
    .map((part) =>
      blanksSearches && isSearch(part) ? " ".repeat(printed(part).length) : printed(part),
    )
    .filter(Boolean)
    .join("\n");
}

function printed(part: Part): string {
  if (part.kind === "result") return textOf(part.content);
  if (part.kind === "media") return part.text ?? `[${part.medium}]`;
  if (part.kind === "opaque") return `[${part.type}]`;
  if (part.kind !== "call") return part.kind === "text" ? part.text : "";
  const { name, input } = part;
  return `${name}(${typeof input === "string" ? input : (JSON.stringify(input) ?? "")})`;
}

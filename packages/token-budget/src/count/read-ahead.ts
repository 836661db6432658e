import type { Entry, Part } from "@elbowroom/messages/entries";
import type { Countable } from "./meter.js";

/** This many new entries in a row are the sign of a history that was never seen. */
const NEW_IN_A_ROW = 8;
const ENTRIES_AHEAD = 256;
/** Reading a longer text twice would cost more than the call that it saves. */
const MAX_TEXT_CHARS = 2_000;

/**
 * Each text with a new word costs one call to tiktoken, however short it is. In a new history, this
 * counts the short texts ahead as one, after which their words are known.
 */
export function readingAhead(kind: Countable<Entry>, entries: readonly Entry[]): Countable<Entry> {
  let position = -1;
  let knownUpTo = 0;
  let lastNew = -1;
  let inARow = 0;
  return {
    record(entry, tape) {
      position++;
      kind.record(entry, tape);
    },

    count(entry, meter) {
      inARow = position === lastNew + 1 ? inARow + 1 : 1;
      lastNew = position;
      if (inARow >= NEW_IN_A_ROW && position >= knownUpTo) {
        knownUpTo = position + ENTRIES_AHEAD;
        const texts = entries
          .slice(position, knownUpTo)
          .flatMap(({ parts }) => parts.flatMap(textsOf));
        meter.rules.countText(texts.filter(({ length }) => length <= MAX_TEXT_CHARS).join("\n"));
      }
      kind.count(entry, meter);
    },
  };
}

function textsOf(part: Part): string[] {
  if (part.kind === "result") return part.content.flatMap(textsOf);
  if (part.kind === "call") return typeof part.input === "string" ? [part.input] : [];
  return part.kind === "text" ? [part.text] : [];
}

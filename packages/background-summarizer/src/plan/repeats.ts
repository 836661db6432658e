// A file is read, edited and read again: the older copy of each stretch of lines can go.
import type { Entry, Part } from "@elbowroom/messages/entries";
import { asText } from "@elbowroom/messages/internal";

/** A marker in place of fewer characters would break the text up for little. */
const LEAST_CHARS = 200;
/** Shorter lines, such as a closing brace, begin no search. */
const LEAST_KEY_CHARS = 8;
/** These bound the work on text that repeats endlessly, or is huge. */
const MOST_CANDIDATES = 8;
const MOST_TEXT_CHARS = 1_000_000;

/** Lines `from` up to `to` of a result's text part, which a later message holds too. */
export type Omission = [part: number, from: number, to: number];

/** A text's lines that are not blank, as they are compared. */
interface ComparedLines {
  keys: string[];
  /** Where each stands among all the lines. */
  places: number[];
}

// A structured result holds its line breaks as escapes. Stored omissions count lines by this.
const BREAK = /(\n|\\n)/;
const LINE_NUMBER = /^\s*\d+\s*(?:[→│|:\t]|\\t)/;

/** The lines of the messages that come after the one at hand. */
export class LaterText {
  readonly #places = new Map<string, [keys: string[], at: number][]>();

  add(entry: Entry): void {
    for (const text of textsIn(entry.parts)) {
      const { keys } = linesOf(text);
      keys.forEach((key, at) => {
        if (key.length < LEAST_KEY_CHARS) return;
        const places = this.#places.get(key) ?? [];
        if (places.length < MOST_CANDIDATES) this.#places.set(key, [...places, [keys, at]]);
      });
    }
  }

  /** The long stretches of a result that stand, unbroken, in one later text. */
  findIn({ parts: [result] }: Entry): Omission[] {
    const content = result?.kind === "result" ? result.content : [];
    return content.flatMap((one, part) => {
      const { keys, places } = linesOf(one.kind === "text" ? one.text : "");
      const omissions: Omission[] = [];
      for (let at = 0; at < keys.length; at++) {
        const length = this.#longestFrom(keys, at);
        if (keys.slice(at + 1, at + length).join("").length < LEAST_CHARS) continue;
        // The first line stays, so that the model can find the rest.
        omissions.push([part, (places[at] as number) + 1, (places[at + length - 1] as number) + 1]);
        at += length - 1;
      }
      return omissions;
    });
  }

  #longestFrom(keys: string[], at: number): number {
    let longest = 0;
    for (const [later, from] of this.#places.get(keys[at] as string) ?? []) {
      let length = 1;
      while (at + length < keys.length && keys[at + length] === later[from + length]) length++;
      longest = Math.max(longest, length);
    }
    return longest;
  }
}

/** The entry with a line in place of each omission. Its wording is part of the stored format. */
export function omitLines(entry: Entry, omissions: readonly Omission[]): Entry {
  const [result] = entry.parts;
  if (result?.kind !== "result") return entry;
  const content = result.content.map((one, part) => {
    const own = omissions.filter(([at]) => at === part);
    if (one.kind !== "text" || own.length === 0) return one;
    // Lines and their breaks alternate.
    const pieces = one.text.split(BREAK);
    for (const [, from, to] of own.reverse()) {
      const marker = `[... ${to - from} lines, which a later message repeats ...]`;
      pieces.splice(2 * from, 2 * (to - from) - 1, marker);
    }
    return { ...one, text: pieces.join("") };
  });
  return { ...entry, parts: [{ ...result, content }] };
}

function linesOf(text: string): ComparedLines {
  const lines: ComparedLines = { keys: [], places: [] };
  const pieces = text.length > MOST_TEXT_CHARS ? [] : text.split(BREAK);
  for (let at = 0; at < pieces.length; at += 2) {
    const key = (pieces[at] as string).replace(LINE_NUMBER, "").replace(/\\[rt]|[\s\\]+/g, "");
    if (key === "") continue;
    lines.keys.push(key);
    lines.places.push(at / 2);
  }
  return lines;
}

function textsIn(parts: readonly Part[]): string[] {
  return parts.flatMap((part) => {
    if (part.kind === "result") return textsIn(part.content);
    if (part.kind === "text") return part.text;
    if (part.kind !== "call") return [];
    // Each argument begins a line, as it would in a file.
    return asText(part.input).replace(/":\s*"|",\s*"|"\}/g, "\n");
  });
}

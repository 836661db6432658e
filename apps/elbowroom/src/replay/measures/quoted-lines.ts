import type { Entry } from "@elbowroom/messages/entries";
import { entryText } from "../../input/entry-text.js";
import { perMessage, type SentRequest } from "./sent-request.js";

/** With less than this of what it quotes in view, an agent would have to read it again. */
const ENOUGH = 0.75;
// What tools put before a line that is no part of it: `src/a.ts:12:`, `  12→`, or a diff's sign.
const PATH = String.raw`[\w./-]+[:-]`;
const NUMBER = String.raw`\s*\d+\s*[-:|│→\t]`;
const MARGIN = new RegExp(`^(?:(?:${PATH})?${NUMBER}|[-+])`);
// Shorter lines, such as `return result;`, recur by chance.
const MIN_CHARS = 24;
const MIN_WORDS = 3;

/** The substantial lines of some entries, spelt so that a line reads the same wherever it stands. */
export function findLines(entries: readonly Pick<Entry, "parts">[]): Set<string> {
  const lines = new Set<string>();
  for (const { parts } of entries) {
    // Providers drop old reasoning, so it is neither a source nor a quotation.
    const text = entryText({ parts: parts.filter(({ kind }) => kind !== "reasoning") });
    for (const raw of text.split("\n")) {
      if (raw.length < MIN_CHARS) continue;
      const words = raw.replace(MARGIN, "").match(/\S+/g) ?? [];
      const line = words.join(" ");
      if (words.length >= MIN_WORDS && line.length >= MIN_CHARS) lines.add(line);
    }
  }
  return lines;
}

const linesOf = perMessage(findLines);

/** What a step's reply quotes from the history, and how much of that its request shows. */
export interface QuotedLines {
  quotedLines: number;
  visibleLines: number;
}

export function measureQuoting(quoted: readonly string[], request: SentRequest): QuotedLines {
  const messages = [request.system, ...request.messages];
  const isShown = (line: string) => messages.findLast((message) => linesOf(message).has(line));
  return { quotedLines: quoted.length, visibleLines: quoted.filter(isShown).length };
}

export function isMiss({ quotedLines, visibleLines }: QuotedLines): boolean {
  return visibleLines < ENOUGH * quotedLines;
}

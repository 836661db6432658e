import { type Entry, textOf } from "@elbowroom/messages/entries";
import { clipText } from "@elbowroom/truncator";
import { clipEntry } from "@elbowroom/truncator/entries";
import { DEFAULTS } from "../defaults.js";
import type { CountText } from "../notes/excerpts.js";

const LABELS = {
  system: "system",
  user: "user",
  summary: "your earlier notes",
  assistant: "assistant",
  tool: "tool result",
};
/** How many times more of each is kept than of a tool result. */
const WORTH = { system: 1, user: 8, summary: 32, assistant: 2, tool: 1 };
const RESULT_CHARS = [Infinity, 8_000, 2_000, 1_000, 500, 250, 120];

interface PieceSizes {
  firstTokens: number;
  /** A later piece shares its request with the notes so far. */
  laterTokens: number;
  maxPieces: number;
}

interface Line {
  role: Entry["role"];
  text: string;
  tokens: number;
}

/** Only our labels start a line, so no tool result can pass for the user. */
export function lineFor(role: Entry["role"], text: string): string {
  return `[${LABELS[role]}] ${text.replace(/\r\n?|\n/g, "\n ")}`;
}

/** The entries as text, in at most `maxPieces`, clipped as little as that allows. */
export function transcriptPieces(
  entries: readonly Entry[],
  sizes: PieceSizes,
  countText: CountText,
): string[] {
  const maxTokens = Math.floor(sizes.laterTokens) - 1;
  let lines: Line[] = [];
  for (const chars of RESULT_CHARS) {
    lines = entries.map((entry) => {
      const { parts } = clipEntry(entry, { maxChars: chars * WORTH[entry.role], keepMedia: false });
      const text = clipText(lineFor(entry.role, textOf(parts)), { maxTokens, countText });
      return { role: entry.role, text, tokens: countText(text) + 1 };
    });
    const pieces = pack(lines, sizes);
    // Long results are worth a few more calls, and no more.
    if (pieces.length <= (chars > 2_000 ? DEFAULTS.maxFullPieces : sizes.maxPieces)) return pieces;
  }
  for (let tokens = sizes.laterTokens * sizes.maxPieces; ; tokens *= DEFAULTS.packedShare) {
    const pieces = pack(choose(lines, tokens), sizes);
    if (pieces.length <= sizes.maxPieces) return pieces;
  }
}

function pack(lines: readonly Line[], { firstTokens, laterTokens }: PieceSizes): string[] {
  const pieces: string[][] = [[]];
  let left = firstTokens;
  for (const { text, tokens } of lines) {
    if (tokens > left) {
      pieces.push([]);
      left = laterTokens;
    }
    pieces.at(-1)?.push(text);
    left -= tokens;
  }
  return pieces.map((piece) => piece.join("\n"));
}

/** The user's words and earlier notes have first claim, up to half; then the newest of the rest. */
function choose(lines: readonly Line[], tokens: number): Line[] {
  const chosen = new Set<Line>();
  let spent = 0;
  const take = (candidates: readonly Line[], upTo: number) => {
    for (const line of candidates) {
      if (spent + line.tokens > upTo) return;
      if (!chosen.has(line)) spent += line.tokens;
      chosen.add(line);
    }
  };
  take(
    lines.filter(({ role }) => role === "user" || role === "summary"),
    tokens / 2,
  );
  take(lines.toReversed(), tokens);
  return lines.filter((line) => chosen.has(line));
}

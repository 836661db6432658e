import type { Entry } from "@elbowroom/messages/entries";
import type { Allowance } from "./allowance.js";
import { quoted, textOf } from "./excerpts.js";
import { numbered } from "./sections.js";

// Enough for "failing" to find "failed", and "tests" to find "test".
const STEM_CHARS = 4;
const FILLER = /^(?:the|and|for|with|about|that|this|our|all|any|keep|focus|what|from)$/;
const EXCERPT_CHARS = 300;

/** The lines of `entries` that have most to do with `focus`, in order. Rare words count for more. */
export function excerptsOn(focus: string, entries: readonly Entry[], allowance: Allowance) {
  const words = focus.toLowerCase().match(/\p{Ideographic}{1,2}|[\p{L}\p{N}_]{2,}/gu) ?? [];
  const stems = words
    .filter((word) => !FILLER.test(word))
    .map((word) => word.slice(0, Math.max(STEM_CHARS, word.length - 3)));
  const lines = new Map<string, { entry: Entry; order: number; found: string[] }>();
  let order = 0;
  for (const entry of entries) {
    if (entry.role === "user") continue;
    for (const line of textOf(entry.parts).split(/\n|\\n|(?<=[.!?]) /)) {
      const found = stems.filter((stem) => line.toLowerCase().includes(stem));
      if (found.length === 0) continue;
      const start = line.toLowerCase().indexOf(found[0] as string) - EXCERPT_CHARS / 2;
      const text = quoted(
        line.slice(line.length > EXCERPT_CHARS ? Math.max(0, start) : 0),
        EXCERPT_CHARS,
      );
      lines.set(text, { entry, order: order++, found });
    }
  }
  const all = [...lines].map(([text, line]) => ({ text, ...line }));
  const weights = new Map(
    stems.map((stem) => [
      stem,
      1 / Math.log(2 + all.filter(({ found }) => found.includes(stem)).length),
    ]),
  );
  const score = (found: string[]) => found.reduce((sum, stem) => sum + (weights.get(stem) ?? 0), 0);
  return all
    .sort((a, b) => score(b.found) - score(a.found) || b.order - a.order)
    .filter(({ text }) => allowance.buy(text))
    .sort((a, b) => a.order - b.order)
    .map(({ entry, text }) => numbered(entry.index, `${SOURCES[entry.role]} ${text}`));
}

const SOURCES: Partial<Record<Entry["role"], string>> = {
  tool: "A tool printed",
  assistant: "The assistant wrote",
  summary: "Earlier notes said",
};

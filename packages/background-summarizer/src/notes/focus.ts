import { type Entry, textOf } from "@elbowroom/messages/entries";
import { type CountText, quoted } from "./excerpts.js";
import { numbered } from "./layout.js";
import { distinctWords } from "./selection.js";

// Enough for "failing" to find "failed", and "tests" to find "test".
const STEM_CHARS = 4;
const EXCERPT_CHARS = 300;
const SOURCES: Partial<Record<Entry["role"], string>> = {
  tool: "A tool printed",
  assistant: "The assistant wrote",
  summary: "Earlier notes said",
};

/** The lines of `entries` that have most to do with `focus`, in order. Rare words count for more. */
export function excerptsOn(
  focus: string,
  entries: readonly Entry[],
  maxTokens: number,
  countText: CountText,
): string {
  const stems = distinctWords(focus).map((word) =>
    word.slice(0, Math.max(STEM_CHARS, word.length - 3)),
  );
  const excerpts = new Map<string, { text: string; found: string[] }>();
  let lineCount = 0;
  for (const { role, parts, index } of entries) {
    if (role === "user") continue;
    for (const line of textOf(parts).split(/\n|\\n|(?<=[.!?]) |(?<=[。！？])/)) {
      lineCount++;
      const lower = line.toLowerCase();
      const found = stems.filter((stem) => lower.includes(stem));
      if (found.length === 0) continue;
      const longest = found.reduce((a, b) => (b.length > a.length ? b : a));
      const start = line.length > EXCERPT_CHARS ? lower.indexOf(longest) - EXCERPT_CHARS / 2 : 0;
      const excerpt = quoted(line.slice(Math.max(0, start)), EXCERPT_CHARS);
      excerpts.set(excerpt, { text: numbered(index, `${SOURCES[role]} ${excerpt}`), found });
    }
  }
  const all = [...excerpts.values()];
  // A word that is on many lines, as "the" is, says nothing of the focus.
  const rarityOf = (count: number) => (count > 3 && count > lineCount / 4 ? 0 : 1 / count);
  const rarity = new Map(
    stems.map((stem) => [stem, rarityOf(all.filter(({ found }) => found.includes(stem)).length)]),
  );
  const score = (found: string[]) => found.reduce((sum, stem) => sum + (rarity.get(stem) ?? 0), 0);
  const ranked = all.toReversed().sort((a, b) => score(b.found) - score(a.found));
  const chosen = new Set<unknown>();
  let left = maxTokens;
  for (const excerpt of ranked) {
    left -= countText(excerpt.text) + 1;
    if (left < 0 || score(excerpt.found) === 0) break;
    chosen.add(excerpt);
  }
  return all.flatMap((excerpt) => (chosen.has(excerpt) ? excerpt.text : [])).join("\n");
}

import { labelOf, quote, wholeAt } from "./quote.js";
import { allPassages, bestPassages, type Passage } from "./rank.js";
import type { Section } from "./sections.js";

const MAX_EXCERPTS = 10;
const EXCERPT_CHARS = 240;
/** A match this far below the best has only a common word or two of the query. */
const LEAST_SHARE = 0.35;
const NOTHING = "Nothing matches. Try other words.";

/** The messages that match best, each with an excerpt. */
export function searchHistory(
  sections: readonly Section[],
  query: string,
  maxChars: number,
): string {
  const passages = bestPassages(
    sections.map(({ searchable }) => searchable),
    query,
  );
  // Among equals, the newest is the current state and the oldest is surely out of view.
  const fromAnEnd = (at: number) => Math.min(2 * at + 1, 2 * (passages.length - 1 - at));
  const byEnds = passages
    .map((passage, at) => ({ passage, turn: fromAnEnd(at) }))
    .sort((a, b) => a.turn - b.turn);
  const ranked = worthShowing(byEnds.map(({ passage }) => passage));
  return answer("Matching messages", ranked, sections, maxChars);
}

/** The places that match best in one message, from `offset` on. */
export function searchMessage(
  sections: readonly Section[],
  query: string,
  offset: number,
  maxChars: number,
): string {
  const passages = allPassages(
    sections.map(({ text }) => text),
    query,
  ).filter(({ text, start }) => (sections[text] as Section).offset + start >= offset);
  const covered = sections.map(({ text }) => new Uint8Array(text.length));
  const apart = worthShowing(passages).filter(({ text, start, end }) => {
    const taken = covered[text] as Uint8Array;
    return !taken[start] && !taken[end - 1] && taken.fill(1, start, end);
  });
  return answer("Matching places", apart, sections, maxChars);
}

function worthShowing(passages: readonly Passage[]): Passage[] {
  const ranked = passages.toSorted((a, b) => b.score - a.score);
  return ranked.filter(({ score }) => score >= (ranked[0] as Passage).score * LEAST_SHARE);
}

function answer(
  heading: string,
  ranked: readonly Passage[],
  sections: readonly Section[],
  maxChars: number,
): string {
  if (ranked.length === 0) return NOTHING;
  const lines = [`${heading}: ${ranked.length}, best first.`];
  // A file that was read five times would otherwise take five places.
  const shown = new Set<string>();
  let room = maxChars;
  for (const passage of ranked) {
    const section = sections[passage.text] as Section;
    const [start, excerpt] = excerptOf(section.text, passage);
    if (shown.has(section.role + excerpt)) continue;
    const line = `${labelOf(section)} offset ${section.offset + start}: ${excerpt}`;
    room -= line.length + 1;
    if (shown.size === MAX_EXCERPTS || (room < 0 && shown.size > 0)) break;
    shown.add(section.role + excerpt);
    lines.push(line);
  }
  const left = ranked.length - shown.size;
  if (left > 0) lines.push(`[${left} not shown: repeats, or no better. Other words may find them]`);
  return lines.join("\n");
}

/** One line around the passage, and where it starts. */
function excerptOf(text: string, { start, end }: Passage): [number, string] {
  const from = wholeAt(text, Math.max(0, start - Math.floor((EXCERPT_CHARS - (end - start)) / 3)));
  const to = wholeAt(text, from + EXCERPT_CHARS);
  const line = text
    .slice(from, to)
    .replace(/[\s\u0085]+/g, " ")
    .trim();
  return [from, quote(`${from > 0 ? "…" : ""}${line}${to < text.length ? "…" : ""}`)];
}

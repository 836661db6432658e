// Indexing takes tens of milliseconds for a megabyte, and a one-off look-up has no more than that.
// So of a long history it indexes only the stretches around the query's rarest words.
import type { Section } from "../sections.js";
import { indexBlock, type Piece, piecesOf } from "./pieces.js";
import { wordsOf } from "./query.js";

/** A history up to this long is indexed whole. */
const WHOLE_CHARS = 200_000;
const MAX_STRETCHES = 150;
const CHARS_BEFORE = 200;
const CHARS_AFTER = 400;
/** A word counts as this many times commoner in a call or a result than in what was said. */
const TOOL_COST = 8;
/** Each one more slows the scan. The longest words are kept. */
const MAX_NEEDLES = 16;
/** The start of a word, which its forms share; or two characters of a script without spaces. */
const NEEDLE = /[0-9A-Za-z\u00c0-\u0dff]{3,}|\p{L}{2}/gu;

type SectionOffset = readonly [section: number, at: number];

/** Gives the pieces of each section that are worth the time. */
export function indexWithinBounds(
  sections: readonly Section[],
  query: string,
): (text: string, section: number) => Piece[] {
  if (sections.reduce((sum, { text }) => sum + text.length, 0) <= WHOLE_CHARS) return piecesOf;
  const places = new Map<number, number[]>();
  const add = (section: number, at: number) =>
    places.set(section, [...(places.get(section) ?? []), at]);
  for (const [section, at] of findRarest(sections, query)) add(section, at);
  // A passage needs the start of what it answers, and of what answers it or follows it.
  const matched = new Set(places.keys());
  const replies = new Map(
    sections.flatMap(({ answers, kind }, section) =>
      kind === "call" ? [] : [[answers, section] as const],
    ),
  );
  for (const section of matched)
    for (const other of [sections[section]?.answers, replies.get(section), section + 1])
      if (other !== undefined) add(other, -CHARS_AFTER + 1);
  return (text, section) => {
    const pieces: Piece[] = [];
    for (const at of places.get(section)?.sort((a, b) => a - b) ?? []) {
      const before = text.slice(Math.max(0, at - CHARS_BEFORE), Math.max(0, at));
      const start =
        at <= CHARS_BEFORE ? 0 : at - CHARS_BEFORE + before.search(/(?<=\n|[.?!。] ?)|$/);
      indexBlock(text, pieces, Math.max(start, pieces.at(-1)?.end ?? 0), at + CHARS_AFTER);
    }
    return pieces;
  };
}

function findRarest(sections: readonly Section[], query: string): SectionOffset[] {
  const words = wordsOf(query)
    .flatMap((word) => word.match(NEEDLE) ?? [])
    .sort((a, b) => b.length - a.length);
  const starts = words.map((word) =>
    word
      .toLowerCase()
      .replace(/(?<=...)(ing|ed|es|[esy])$/, "")
      .slice(0, 12),
  );
  const needles = [...new Set(starts)].slice(0, MAX_NEEDLES);
  if (needles.length === 0) return [];
  const pattern = new RegExp(needles.join("|"), "gi");
  const byNeedle = new Map(needles.map((needle): [string, SectionOffset[]] => [needle, []]));
  sections.forEach(({ text }, section) => {
    for (let hit = pattern.exec(text); hit; hit = pattern.exec(text)) {
      const places = byNeedle.get(hit[0].toLowerCase());
      const last = places?.at(-1);
      if (last?.[0] !== section || hit.index - last[1] > CHARS_AFTER)
        places?.push([section, hit.index]);
    }
  });
  // Of equals, the newest go first.
  const cost = (places: SectionOffset[], [section]: SectionOffset) =>
    places.length * (sections[section]?.kind === "said" ? 1 : TOOL_COST);
  return [...byNeedle.values()]
    .flatMap((places) =>
      places
        .slice(-50 * MAX_STRETCHES)
        .reverse()
        .map((place) => ({ place, cost: cost(places, place) })),
    )
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MAX_STRETCHES)
    .map(({ place }) => place);
}

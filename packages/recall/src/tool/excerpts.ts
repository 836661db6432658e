import { labelOf, quote } from "../quote.js";
import { Corpus } from "../search/corpus.js";
import { type Piece, piecesOf } from "../search/pieces.js";
import { findMatches, findTerms, type Match } from "../search/rank.js";
import type { Section } from "../sections.js";

const MAX_EXCERPTS = 10;
/** A match this far below the best has only a common word or two of the query. */
const LEAST_SHARE = 0.35;

/** The messages that match best, each with an excerpt. */
export function searchHistory(
  sections: readonly Section[],
  query: string,
  maxChars: number,
): string {
  const corpus = new Corpus(sections, piecesOf);
  const bestOfSection = new Map<number, Match>();
  for (const match of findMatches(corpus, findTerms(corpus, query))) {
    const section = corpus.ownerOf(match.piece);
    if (match.score > (bestOfSection.get(section)?.score ?? 0)) bestOfSection.set(section, match);
  }
  // Among equals, the newest is the current state and the oldest is surely out of view.
  const fromAnEnd = (at: number) => Math.min(2 * at + 1, 2 * (bestOfSection.size - 1 - at));
  const byEnds = [...bestOfSection.values()]
    .map((match, at) => ({ match, turn: fromAnEnd(at) }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ match }) => match);
  return answer("Matching messages", byEnds, corpus, maxChars);
}

/** The places that match best in one message, from `offset` on. */
export function searchMessage(
  sections: readonly Section[],
  query: string,
  offset: number,
  maxChars: number,
): string {
  const alone = sections.map((section) => ({ ...section, answers: undefined, isSearch: false }));
  const corpus = new Corpus(alone, piecesOf);
  const matches = findMatches(corpus, findTerms(corpus, query)).filter(
    ({ piece }) => corpus.sectionOf(piece).offset + (corpus.pieces[piece] as Piece).start >= offset,
  );
  return answer("Matching places", matches, corpus, maxChars);
}

function answer(heading: string, matches: Match[], corpus: Corpus, maxChars: number): string {
  const [best] = matches.sort((a, b) => b.score - a.score);
  if (!best) return "Nothing matches. Try other words.";
  const ranked = matches.filter(({ score }) => score >= best.score * LEAST_SHARE);
  const lines = [`${heading}: ${ranked.length}, best first.`];
  // A file that was read five times would otherwise take five places.
  const shown = new Set<string>();
  let room = maxChars;
  for (const { piece } of ranked) {
    const section = corpus.sectionOf(piece);
    const { start } = corpus.pieces[piece] as Piece;
    const excerpt = excerptAt(corpus, piece);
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

/** The piece and the next, on one line. */
function excerptAt(corpus: Corpus, piece: number): string {
  const section = corpus.ownerOf(piece);
  const end = corpus.endOf(section);
  const last = Math.min(piece + 1, end - 1);
  const line = corpus
    .textOf(piece, last)
    .replace(/[\s\u0085]+/g, " ")
    .trim();
  return quote(`${piece > corpus.firstOf(section) ? "…" : ""}${line}${last < end - 1 ? "…" : ""}`);
}

import type { Corpus } from "./corpus.js";
import { parseQuery, type QueryTerm } from "./query.js";
import { termsOf } from "./terms.js";

/** A piece that holds a term of the query, and how well the passage that starts there matches. */
export interface Match {
  readonly piece: number;
  /** From 0 to 1: the share of the query's weight that it has. */
  readonly score: number;
}

/** How far a passage runs on from its first piece. */
export const PASSAGE_SIZE = 450;
// What a term is worth where it is not in the piece itself.
const LATER_IN_PASSAGE = 0.8;
const IN_WHAT_IT_ANSWERS = 0.5;
const ELSEWHERE_IN_SECTION = 0.3;
/** A word that the history lacks may be a new subject, or only the asker's way to put it. */
const ABSENT_SHARE = 0.5;
/** Bounds the work on a long query. The rarest terms are kept. */
const MAX_TERMS = 64;

/**
 * The pieces that match, in order. Rare terms count for more, and so do terms that stand together.
 * A passage may run on into later messages only if the caller will show those too.
 */
export function findMatches(corpus: Corpus, query: string, runsOn = false): Match[] {
  const terms = parseQuery(query);
  const count = corpus.pieces.length;
  const weighed = findHolders(corpus, terms)
    .map((holders, term) => {
      const rarity =
        Math.log(1 + count / (holders.length + 1)) * (holders.length ? 1 : ABSENT_SHARE);
      return { holders, weight: (terms[term] as QueryTerm).share * rarity };
    })
    .sort((a, b) => b.weight - a.weight);
  const total = weighed.reduce((sum, { weight }) => sum + weight, 0);
  const used = weighed.filter(({ holders }) => holders.length > 0).slice(0, MAX_TERMS);

  const isHeld = new Uint8Array(count);
  for (const { holders } of used) for (const piece of holders) isHeld[piece] = 1;
  const matches: { piece: number; score: number }[] = [];
  for (let piece = 0; piece < count; piece++) if (isHeld[piece]) matches.push({ piece, score: 0 });
  const starts = new Float64Array(count + 1);
  for (let piece = 0; piece < count; piece++)
    starts[piece + 1] = (starts[piece] as number) + corpus.sizeOf(piece);

  for (const { holders, weight } of used) {
    const inSection = new Uint8Array(corpus.sections.length);
    for (const piece of holders) inSection[corpus.ownerOf(piece)] = 1;
    let next = 0;
    for (const match of matches) {
      const { piece } = match;
      while (next < holders.length && (holders[next] as number) < piece) next++;
      const holder = holders[next];
      const distance =
        holder === undefined || (!runsOn && corpus.ownerOf(holder) !== corpus.ownerOf(piece))
          ? Infinity
          : (starts[holder] as number) - (starts[piece] as number);
      const { answers } = corpus.sectionOf(piece);
      let worth = inSection[corpus.ownerOf(piece)] ? ELSEWHERE_IN_SECTION : 0;
      if (answers !== undefined && inSection[answers]) worth = IN_WHAT_IT_ANSWERS;
      if (distance === 0) worth = 1;
      else if (distance < PASSAGE_SIZE)
        worth = Math.max(worth, LATER_IN_PASSAGE * (1 - distance / PASSAGE_SIZE / 2));
      match.score += (worth * weight) / total;
    }
  }
  return matches;
}

/** For each term, the pieces that hold it or whose speaker it names, in order. */
function findHolders(corpus: Corpus, query: readonly QueryTerm[]): number[][] {
  const holders = query.map((): number[] => []);
  const byForm = new Map<number, number[][]>();
  // Most terms are ruled out by this table, which is far quicker than the map.
  const mayMatch = new Uint8Array(1 << 16);
  query.forEach(({ forms }, term) => {
    for (const form of forms) {
      byForm.set(form, [...(byForm.get(form) ?? []), holders[term] as number[]]);
      mayMatch[form >>> 16] = 1;
    }
  });
  const add = (form: number, piece: number) => {
    for (const list of byForm.get(form) ?? []) if (list.at(-1) !== piece) list.push(piece);
  };
  const names = new Map<string, number[]>();
  corpus.pieces.forEach(({ terms, firstTerm, endTerm }, piece) => {
    for (let at = firstTerm; at < endTerm; at++) {
      const form = terms[at] as number;
      if (mayMatch[form >>> 16]) add(form, piece);
    }
    const { speaker: name } = corpus.sectionOf(piece);
    if (!name) return;
    if (!names.has(name)) names.set(name, termsOf(name));
    for (const form of names.get(name) ?? []) add(form, piece);
  });
  return holders;
}

import type { Corpus } from "./corpus.js";
import { parseQuery, type QueryTerm } from "./query.js";
import { termsOf } from "./terms.js";

/** A piece that holds a term of the query, and how well the passage that starts there matches. */
export interface Match {
  readonly piece: number;
  /** The last piece that adds to its score. */
  last: number;
  /** From 0 to 1: the share of the query's weight that it has. */
  score: number;
}

/** A term of the query, with the pieces that hold it, in order. */
export interface FoundTerm {
  readonly holders: readonly number[];
  /** Its share of the query's weight. Rare terms count for more. */
  readonly weight: number;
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
const MAX_TERMS = 48;

export function findTerms(corpus: Corpus, query: string): FoundTerm[] {
  const terms = parseQuery(query);
  const weighed = findHolders(corpus, terms).map((holders, term) => {
    const rarity = Math.log(1 + corpus.pieces.length / (holders.length + 1));
    const { share } = terms[term] as QueryTerm;
    return { holders, weight: share * rarity * (holders.length > 0 ? 1 : ABSENT_SHARE) };
  });
  const total = weighed.reduce((sum, { weight }) => sum + weight, 0);
  return weighed
    .filter(({ holders }) => holders.length > 0)
    .map(({ holders, weight }) => ({ holders, weight: weight / total }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_TERMS);
}

/**
 * The pieces that match, in order. Terms count for more where they stand together. A passage runs
 * on into later messages only for a caller that will show those too.
 */
export function findMatches(corpus: Corpus, terms: readonly FoundTerm[], runsOn = false): Match[] {
  const isHeld = new Uint8Array(corpus.pieces.length);
  for (const { holders } of terms) for (const piece of holders) isHeld[piece] = 1;
  const matches: Match[] = [];
  for (let piece = isHeld.indexOf(1); piece >= 0; piece = isHeld.indexOf(1, piece + 1))
    matches.push({ piece, last: piece, score: 0 });
  for (const term of terms) addWorth(corpus, term, matches, runsOn);
  return matches;
}

function addWorth(
  corpus: Corpus,
  { holders, weight }: FoundTerm,
  matches: Match[],
  runsOn: boolean,
): void {
  const inSection = new Uint8Array(corpus.sections.length);
  for (const piece of holders) inSection[corpus.ownerOf(piece)] = 1;
  let next = 0;
  for (const match of matches) {
    const { piece } = match;
    const owner = corpus.ownerOf(piece);
    const { answers } = corpus.sectionOf(piece);
    let worth =
      inSection[owner] && corpus.sectionOf(piece).role !== "summary" ? ELSEWHERE_IN_SECTION : 0;
    if (answers !== undefined && inSection[answers]) worth = IN_WHAT_IT_ANSWERS;
    while (next < holders.length - 1 && (holders[next] as number) < piece) next++;
    const holder = holders[next] as number;
    const distance = corpus.distance(piece, holder) / PASSAGE_SIZE;
    if (distance >= 0 && distance < 1 && (runsOn || corpus.ownerOf(holder) === owner)) {
      worth = Math.max(worth, holder === piece ? 1 : LATER_IN_PASSAGE * (1 - distance / 2));
      match.last = Math.max(match.last, holder);
    }
    match.score += worth * weight;
  }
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
    const { speaker } = corpus.sectionOf(piece);
    if (!speaker) return;
    if (!names.has(speaker)) names.set(speaker, termsOf(speaker));
    for (const form of names.get(speaker) ?? []) add(form, piece);
  });
  return holders;
}

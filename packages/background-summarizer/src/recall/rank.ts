// A search library would index the whole history for each query, since `recall` keeps no state and
// adapters answer old calls again on every request. Scanning for a few words costs far less.

/** A stretch of one text in which words of the query stand together. */
export interface Passage {
  /** The text's place among those that were searched. */
  readonly text: number;
  readonly start: number;
  readonly end: number;
  readonly score: number;
}

interface Term {
  readonly pattern: RegExp;
  weight: number;
}

interface Hit {
  readonly term: Term;
  readonly start: number;
  readonly end: number;
}

/** How far apart words may stand and still count as together: a few lines. */
const PASSAGE_CHARS = 200;
// These bound the work on a query that is a whole paste, and on a text that is one word repeated.
const MAX_TERMS = 24;
const MAX_TERM_CHARS = 200;
const MAX_HITS = 20_000;
/** The worth of a word's stem or of one of its pieces, beside the word's own. */
const PIECE_SHARE = 0.4;
/** The worth of a word that is in the text, but not in the passage. */
const ELSEWHERE_SHARE = 0.25;

/** The best passage of each text that has any word of the query. Rare words count for more. */
export function bestPassages(texts: readonly string[], query: string): Passage[] {
  const terms = termsOf(query);
  const hits = texts.map((text) => hitsIn(text, terms));
  const found = hits.map((own) => new Set(own.map(({ term }) => term)));
  for (const term of terms) {
    const holders = found.filter((own) => own.has(term)).length;
    term.weight *= Math.log(1 + texts.length / Math.max(1, holders));
  }
  return hits.flatMap((own, text) => {
    if (own.length === 0) return [];
    const best = passagesAmong(own, text).reduce((a, b) => (b.score > a.score ? b : a));
    const inText = [...(found[text] ?? [])].reduce((sum, { weight }) => sum + weight, 0);
    return { ...best, score: best.score + (inText - best.score) * ELSEWHERE_SHARE };
  });
}

/** Every passage of a few texts that has a word of the query. Passages may overlap. */
export function allPassages(texts: readonly string[], query: string): Passage[] {
  const terms = termsOf(query);
  const hits = texts.map((text) => hitsIn(text, terms));
  const all = hits.flat();
  for (const term of terms) {
    term.weight /= Math.log(2 + all.filter((hit) => hit.term === term).length);
  }
  return hits.flatMap(passagesAmong);
}

/** The whole phrase, its words, and their pieces: `retryLimit` also finds `retry_limit`. */
function termsOf(query: string): Term[] {
  const words = query
    .slice(0, MAX_TERMS * MAX_TERM_CHARS)
    .split(/\s+/)
    .filter(Boolean);
  const bare = words.map((word) => word.replace(/^["'`“(]+|["'`”),.;:?!]+$/g, "") || word);
  const weights = new Map<string, number>();
  const add = (text: string, weight: number) => {
    const key = text.slice(0, MAX_TERM_CHARS);
    const isKnown = [...weights.keys()].some((other) => other.toLowerCase() === key.toLowerCase());
    if (!isKnown && weights.size < MAX_TERMS) weights.set(key, weight);
  };
  for (const text of [words.join(" "), ...bare]) add(text, 1);
  for (const piece of bare.flatMap(piecesOf)) add(piece, PIECE_SHARE);
  return [...weights].map(([text, weight]) => ({ pattern: patternFor(text), weight }));
}

function piecesOf(word: string): string[] {
  // Chinese and Japanese have no spaces, so pairs of characters stand in for words.
  const pairs = [...word.matchAll(/(?=([\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]{2}))/gu)];
  if (pairs.length > 0) return pairs.map(([, pair = ""]) => pair);
  const pieces = word
    .split(/[^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})/u)
    .filter((one) => one.length > 2);
  return pieces.map((piece) => piece.replace(/(?<=[a-z]{4})(ing|ed|es|s|e)$/, ""));
}

function patternFor(text: string): RegExp {
  const source = text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll(" ", "\\s+");
  // A short word is inside too many others. In JSON text, a line starts after the letters `\n`.
  const isShort = /^[a-z\d]{1,3}$/i.test(text);
  return new RegExp(isShort ? `(?<=^|[^a-z\\d]|\\\\[nt])${source}(?![a-z\\d])` : source, "gi");
}

function hitsIn(text: string, terms: readonly Term[]): Hit[] {
  const hits: Hit[] = [];
  for (const term of terms) {
    const limit = hits.length + MAX_HITS;
    for (const { index: start, 0: match } of text.matchAll(term.pattern)) {
      if (hits.push({ term, start, end: start + match.length }) === limit) break;
    }
  }
  return hits.sort((a, b) => a.start - b.start);
}

/** The passage that starts at each hit, scored by the different terms in it. */
function passagesAmong(hits: readonly Hit[], text: number): Passage[] {
  const counts = new Map<Term, number>();
  let next = 0;
  return hits.map(({ term, start }) => {
    for (let hit = hits[next]; hit && hit.start < start + PASSAGE_CHARS; hit = hits[++next]) {
      counts.set(hit.term, (counts.get(hit.term) ?? 0) + 1);
    }
    let score = 0;
    for (const [{ weight }, count] of counts) if (count > 0) score += weight;
    counts.set(term, (counts.get(term) ?? 0) - 1);
    const end = Math.min((hits[next - 1] as Hit).end, start + PASSAGE_CHARS);
    return { text, start, end, score: Math.round(score * 1e6) / 1e6 };
  });
}

import { inflections, isFunctionWord } from "./english.js";
import { termsOf } from "./terms.js";

/** Something to look for: any of its `forms` is a match. */
export interface QueryTerm {
  readonly forms: readonly number[];
  /** Its part of one word's worth. */
  readonly share: number;
}

/** Of a pasted text, the two ends say what is wanted. */
const END_CHARS = 400;
const PREFIX_SHARE = 0.4;
/** Whoever gives an id or a long number is asking about just that. */
const ID_SHARE = 2;
/** The least share of each term of an id, a path or a run of text without spaces. */
const PART_SHARE = 0.4;

/** The words of a query that tell what it is about. */
export function wordsOf(query: string): string[] {
  const isLong = query.length > 2 * END_CHARS;
  const text = isLong ? `${query.slice(0, END_CHARS)} ${query.slice(-END_CHARS)}` : query;
  const words = text.match(/[\p{L}\p{N}\p{M}]+([-_./:,@][\p{L}\p{N}\p{M}]+)*/gu) ?? [];
  const telling = words.filter((word) => !isFunctionWord(word));
  return telling.length > 0 ? telling : words;
}

export function parseQuery(query: string): QueryTerm[] {
  const terms = wordsOf(query).flatMap(termsOfWord);
  return [...new Map(terms.map((term) => [term.forms[0], term])).values()];
}

function termsOfWord(word: string): QueryTerm[] {
  const terms = termsOf(word);
  if (!/^\p{Lu}?\p{Ll}+$/u.test(word)) {
    const share = Math.max(PART_SHARE, (/\d{3}/.test(word) ? ID_SHARE : 1) / terms.length);
    return terms.map((term) => ({ forms: [term], share }));
  }
  const forms = inflections(word.toLowerCase()).flatMap((form) => termsOf(form).slice(-1));
  if (terms.length === 1) return [{ forms, share: 1 }];
  return [
    { forms, share: 1 - PREFIX_SHARE },
    { forms: [terms[0] as number, ...forms], share: PREFIX_SHARE },
  ];
}

import { termsOf } from "./terms.js";

/** Something to look for: any of its `forms` is a match. */
export interface QueryTerm {
  readonly forms: readonly number[];
  /** Its part of one word's worth. */
  readonly share: number;
}

/** Of a pasted text, the two ends say what is wanted. */
const END_CHARS = 400;
const PREFIX_SHARE = 0.5;
/** The least share of each term of an id, a path or a run of text without spaces. */
const PART_SHARE = 0.4;

// Rarity discounts such words in every language. But they can be rare in a history that is mostly
// tools' output, and most histories are in English.
const FUNCTION_WORDS = new Set(
  `a about after again all also am an and any are as at be been before but by can could d did do does
  for from had has have he her him his how i if in into is it its just ll m me my of on or our please
  re s she should so some t than that the their them then there these they this those to us ve was we
  were what when where which who whom whose why will with would you your`.split(/\s+/),
);
const ENDINGS = ["", "s", "e", "es", "ed", "ing", "y", "ies", "ied"];

export function parseQuery(query: string): QueryTerm[] {
  const isLong = query.length > 2 * END_CHARS;
  const text = isLong ? `${query.slice(0, END_CHARS)} ${query.slice(-END_CHARS)}` : query;
  const words = text.match(/[\p{L}\p{N}\p{M}]+([-_./:,@][\p{L}\p{N}\p{M}]+)*/gu) ?? [];
  const telling = words.filter((word) => !FUNCTION_WORDS.has(word.toLowerCase()));
  const terms = (telling.length > 0 ? telling : words).flatMap(termsOfWord);
  return [...new Map(terms.map((term) => [term.forms[0], term])).values()];
}

function termsOfWord(word: string): QueryTerm[] {
  const terms = termsOf(word);
  if (!/^\p{Lu}?\p{Ll}+$/u.test(word)) {
    const share = Math.max(PART_SHARE, 1 / terms.length);
    return terms.map((term) => ({ forms: [term], share }));
  }
  const forms = inflections(word.toLowerCase()).flatMap((form) => termsOf(form).slice(-1));
  if (terms.length === 1) return [{ forms, share: 1 }];
  return [
    { forms, share: 1 - PREFIX_SHARE },
    { forms: [terms[0] as number, ...forms], share: PREFIX_SHARE },
  ];
}

/** `booked` gives `book`, `books` and `booking`, among forms that are no words and match nothing. */
function inflections(word: string): string[] {
  const stem = word.replace(/(?<=...)(ies|ied|ing|ed|es|(?<!s)s|e|y)$/, "");
  if (stem.length < 3) return [word];
  const single = stem.replace(/(?<=..)([^aeiou])\1$/, "$1");
  const doubled = single + single.at(-1);
  // `care` is no form of `car`.
  const endings =
    stem.length > 3 || /(ed|ing)$/.test(word)
      ? ENDINGS
      : stem === word.replace(/s$/, "")
        ? ["", "s"]
        : ENDINGS.slice(2);
  return [
    ...endings.map((ending) => stem + ending),
    word,
    `${doubled}ed`,
    `${doubled}ing`,
    ...(single === stem ? [] : [single, `${single}s`]),
  ];
}

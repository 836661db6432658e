// OpenAI's encodings split text by a pattern and merge within each piece. This state machine finds
// places where the pattern is certain to split and where neither side's split depends on the
// other, so the sides can be counted, and cached, apart. Where it cannot tell, it does not cut:
// Unicode's categories are left to tiktoken, whose tables may differ from this runtime's.

const KIND_NAMES = [
  "other",
  "lower",
  "upper",
  "caseless",
  "digit",
  "space",
  "blank",
  "newline",
  "symbol",
  "apostrophe",
  "slash",
] as const;
type Kind = (typeof KIND_NAMES)[number];

const RANGES: Partial<Record<Kind, readonly string[]>> = {
  symbol: ["!~", "─╿", "、。", "“”", "「」", "（）", "，", "！", "？", "：；"],
  lower: ["az"],
  upper: ["AZ"],
  caseless: ["ぁゖ", "ァヺ", "一龥"],
  digit: ["09"],
  space: [" "],
  blank: ["\t\f", "\u2000\u200a", "\u2028\u2029", ..."\u0085\u00a0\u1680\u202f\u205f\u3000"],
  newline: ["\n", "\r"],
  apostrophe: ["'"],
  slash: ["/"],
};

/** The kind of each UTF-16 code unit, as an offset into a state's row of `Steps`. */
export const KINDS = new Uint8Array(0x10000);
for (const [kind, ranges] of Object.entries(RANGES)) {
  const offset = KIND_NAMES.indexOf(kind as Kind);
  for (const range of ranges) {
    KINDS.fill(offset, range.charCodeAt(0), range.charCodeAt(range.length - 1) + 1);
  }
}

/** What the text so far ends with. The first state is also the start. */
const STATES = [
  "start",
  "other",
  "word",
  "lower case",
  "digit 1",
  "digit 2",
  "digit 3",
  "digits",
  "space",
  "blank",
  "spaces",
  "blanks",
  "newline",
  // One symbol, which may join the word after it.
  "symbol",
  "slash or apostrophe",
  // Symbols that make a piece of their own: two of them, or a space and one.
  "symbols",
  "symbols, slash or apostrophe",
] as const;
type State = (typeof STATES)[number];

/** Where a step cuts: nowhere, before this character, or before the one before. */
const NO_CUT = 0;
const CUT_HERE = 1;
export const CUT_BEHIND = 2;

const isLetter = (kind: Kind) => kind === "lower" || kind === "upper" || kind === "caseless";
const isBlank = (kind: Kind) => kind === "space" || kind === "blank";

function cutOf(state: State, kind: Kind, splitsCamelCase: boolean): number {
  const cutIf = (isSafe: boolean) => (isSafe ? CUT_HERE : NO_CUT);
  switch (state) {
    case "start":
      return NO_CUT;
    case "other":
      return cutIf(isBlank(kind));
    case "word":
    case "lower case":
      if (kind === "upper") return cutIf(splitsCamelCase && state === "lower case");
      // A word may go on with a combining mark or a contraction.
      return cutIf(!isLetter(kind) && kind !== "other" && kind !== "apostrophe");
    case "digit 3":
      // Digits go in threes, counted from the start of the number.
      return CUT_HERE;
    case "digit 1":
    case "digit 2":
    case "digits":
      return cutIf(kind !== "digit" && kind !== "other");
    case "space":
    case "blank":
      return NO_CUT;
    case "spaces":
    case "blanks":
      // The last blank of a run belongs to what follows.
      return isBlank(kind) || kind === "newline" ? NO_CUT : CUT_BEHIND;
    case "newline":
      // A line break takes all space up to the last one and, in o200k_base, slashes right after.
      return cutIf(!isBlank(kind) && kind !== "newline" && kind !== "slash");
    default:
      return cutIf(
        isBlank(kind) || kind === "digit" || (isLetter(kind) && state.startsWith("symbols")),
      );
  }
}

function stateAfter(state: State, kind: Kind): State {
  // The letter after an apostrophe may begin a contraction, whose second letter has either case.
  if (kind === "lower" && !state.endsWith("apostrophe")) return "lower case";
  if (isLetter(kind)) return "word";
  if (kind === "other" || kind === "newline") return kind;
  if (kind === "digit") {
    if (state === "other" || state === "digits") return "digits";
    return state === "digit 1" ? "digit 2" : state === "digit 2" ? "digit 3" : "digit 1";
  }
  if (kind === "space" || kind === "blank") {
    return /^(?:space|blank|newline)/.test(state) ? `${kind}s` : kind;
  }
  const isInRun = /^(?:space|symbol)s?$/.test(state);
  if (kind === "symbol") return isInRun ? "symbols" : "symbol";
  return isInRun ? "symbols, slash or apostrophe" : "slash or apostrophe";
}

/** By a state's row plus a kind: the next state's row, shifted left by two bits, and the cut. */
export type Steps = Uint16Array;

/** Only o200k_base starts a new piece at the capital in "camelCase". */
export function makeSteps(splitsCamelCase: boolean): Steps {
  return Uint16Array.from(
    STATES.flatMap((state) =>
      KIND_NAMES.map((kind) => {
        const row = STATES.indexOf(stateAfter(state, kind)) * KIND_NAMES.length;
        return (row << 2) | cutOf(state, kind, splitsCamelCase);
      }),
    ),
  );
}

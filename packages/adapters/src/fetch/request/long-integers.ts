// Libraries such as lossless-json keep these digits by parsing in JavaScript, which would slow every
// request for the sake of a few, and give `scope` and `pin` values that are no plain JSON.
// `JSON.parse` itself shows a number's source only from Node 21.
const MAY_HOLD_ONE = /[:,[]-?(?:\d{16}|\d(?:\.\d+)?e\+)/;
// A string ends at the first quote after an even run of backslashes. The usual pattern, which takes
// each escape in turn, runs out of stack on millions of them.
const STRING_OR_NUMBER = /".*?(?<!\\)(?:\\\\)*"|-?\d[\d.eE+-]*/gs;

/**
 * Puts back the digits that `JSON.parse` rounded. Programs in other languages send 64-bit seeds
 * and ids, and a rounded one is wrong or out of range.
 */
export function restoreLongIntegers(written: string, original: string): string {
  if (!MAY_HOLD_ONE.test(written)) return written;
  const spellings = new Map<string, string[]>();
  for (const [token] of numbersIn(original)) {
    if (!/^-?\d{16,}$/.test(token)) continue;
    const rounded = String(Number(token));
    const known = spellings.get(rounded);
    if (known) known.push(token);
    else spellings.set(rounded, [token]);
  }
  // Neighbouring ids round alike. Old messages go first, so those left are the last of their kind.
  const rounded = [...numbersIn(written)].filter(([token]) => spellings.has(token));
  const pieces: string[] = [];
  let end = written.length;
  for (const { 0: token, index } of rounded.toReversed()) {
    pieces.push(written.slice(index + token.length, end), spellings.get(token)?.pop() ?? token);
    end = index;
  }
  return written.slice(0, end) + pieces.reverse().join("");
}

function* numbersIn(json: string): Generator<RegExpExecArray> {
  for (const match of json.matchAll(STRING_OR_NUMBER)) if (match[0][0] !== '"') yield match;
}

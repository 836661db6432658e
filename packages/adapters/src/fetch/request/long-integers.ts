// Libraries such as lossless-json keep these digits by parsing in JavaScript, which would slow every
// request for the sake of a few, and give `scope` and `pin` values that are no plain JSON.
// `JSON.parse` itself shows a number's source only from Node 21.
const MAY_HOLD_ONE = /[:,[]-?(?:\d{16}|\d(?:\.\d+)?e\+)/;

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
  if (spellings.size === 0) return written;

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
  const next = /"|-?\d[\d.eE+-]*/g;
  for (let match = next.exec(json); match; match = next.exec(json)) {
    if (match[0] === '"') next.lastIndex = endOfString(json, match.index);
    else yield match;
  }
}

/** A pattern for a whole string would run out of stack on millions of escapes. */
function endOfString(json: string, start: number): number {
  for (let quote = json.indexOf('"', start + 1); ; quote = json.indexOf('"', quote + 1)) {
    let before = quote - 1;
    while (json[before] === "\\") before--;
    if ((quote - before) % 2 === 1) return quote + 1;
  }
}

// Libraries such as lossless-json keep these digits by parsing in JavaScript, which would slow every
// request for the sake of a few, and give `scope` and `pin` values that are no plain JSON.
// `JSON.parse` itself shows a number's source only from Node 21.
const MAY_HOLD_ONE = /[:,[]-?(?:\d{16}|\d(?:\.\d+)?e\+)/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/**
 * Puts back the digits that `JSON.parse` rounded. Programs in other languages send 64-bit seeds
 * and ids, and a rounded one is wrong or out of range.
 */
export function restoreLongIntegers(written: string, original: string): string {
  if (!MAY_HOLD_ONE.test(written)) return written;
  const spellings = new Map<string, string[]>();
  for (const [token] of original.matchAll(STRING_OR_NUMBER)) {
    if (!/^-?\d{16,}$/.test(token)) continue;
    const rounded = String(Number(token));
    const known = spellings.get(rounded);
    if (known) known.push(token);
    else spellings.set(rounded, [token]);
  }
  if (spellings.size === 0) return written;

  // Neighbouring ids round alike. Old messages go first, so those left are the last of their kind.
  const left = new Map<string, number>();
  for (const [token] of written.matchAll(STRING_OR_NUMBER)) {
    if (spellings.has(token)) left.set(token, (left.get(token) ?? 0) + 1);
  }
  return written.replace(STRING_OR_NUMBER, (token) => {
    const count = left.get(token);
    if (!count) return token;
    left.set(token, count - 1);
    return spellings.get(token)?.at(-count) ?? token;
  });
}

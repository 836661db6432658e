/** A word belongs to its neighbours' pattern if this share of them have it. */
const COMMON_SHARE = 0.1;
/** Numbers change as a matter of course, so only one that hardly ever does counts, such as a status. */
const STEADY_NUMBER_SHARE = 0.9;
/** So few lines with a word, or a pattern, do not make it usual. */
const MAX_RARE = 3;
/** Past this share of odd lines, they have no pattern to stand out from. */
const MAX_ODD_SHARE = 0.25;
const WORDS = /[^\s,;"'=()[\]{}]+/g;

/**
 * Which of some neighbouring lines are unlike the others. A line's pattern is the common words that
 * it has, and whether it has a rare one. Names and times, which differ on every line, play no part.
 */
export function findOddLines(lines: string[]): boolean[] {
  const wordsByLine = lines.map((line) => new Set(line.match(WORDS)));
  const counts = countEach(wordsByLine.flatMap((words) => [...words]));
  const patterns = wordsByLine.map((words) => {
    let pattern = "";
    let hasRare = false;
    for (const word of words) {
      const count = counts.get(word) ?? 0;
      const isNumber = /\d/.test(word);
      const least = lines.length * (isNumber ? STEADY_NUMBER_SHARE : COMMON_SHARE);
      if (count >= least) pattern += `${word} `;
      else hasRare ||= !isNumber && count <= MAX_RARE;
    }
    return pattern + hasRare;
  });
  const uses = countEach(patterns);
  const odd = patterns.map((pattern) => (uses.get(pattern) ?? 0) <= MAX_RARE);
  const hasPattern = odd.filter(Boolean).length <= lines.length * MAX_ODD_SHARE;
  return odd.map((isOdd) => hasPattern && isOdd);
}

function countEach(texts: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}

/** Round numbers from 0 to `max`, at most about `count` of them, and `minGap` apart or more. */
export function ticks(max: number, count: number, minGap = 1): number[] {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(minGap, max / count)));
  const gap = magnitude * ([1, 2, 5].find((times) => times * magnitude >= max / count) ?? 10);
  return Array.from({ length: Math.floor(max / gap) + 1 }, (_, at) => +(at * gap).toPrecision(6));
}

/** A place along an axis, for CSS. */
export function share(ratio: number): string {
  return `${(ratio * 100).toFixed(2)}%`;
}

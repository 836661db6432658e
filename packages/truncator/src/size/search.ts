/**
 * The furthest whole number from `from` towards `to` that `holds`, given that `from` does.
 * It strides out and then halves, so its cost follows the answer and not the range. Any other
 * answer than `from` was really tested, so it is safe with a counter that is not monotonic.
 */
export function binarySearch(
  from: number,
  to: number,
  holds: (at: number) => boolean,
  stride = 1,
): number {
  const direction = to < from ? -1 : 1;
  let good = 0;
  let bad = Math.abs(to - from) + 1;
  for (let step = Math.max(1, Math.floor(stride)); bad - good > 1; step *= 2) {
    const next = Math.min(good + step, Math.floor((good + bad) / 2));
    if (holds(from + next * direction)) good = next;
    else bad = next;
  }
  return from + good * direction;
}

/** A failing summarizer rests for a time or a number of chances. Both double, up to these. */
const FIRST_REST_MS = 5_000;
const LONGEST_REST_MS = 5 * 60_000;
const MOST_SKIPS = 16;

/** Rests after failures, for a time or a number of chances, whichever ends first. Both double. */
export class BackOff {
  failures = 0;
  #until = 0;
  #skips = 0;

  /** The first `grace` failures in a row cause no rest. */
  constructor(private readonly grace: number) {}

  /** Whether to try now. A no uses up one of the chances to be skipped. */
  takeChance(now: number): boolean {
    if (this.#skips === 0 || now >= this.#until) return true;
    this.#skips--;
    return false;
  }

  fail(now: number): void {
    const doublings = this.failures++ - this.grace;
    if (doublings < 0) return;
    this.#until = now + Math.min(LONGEST_REST_MS, FIRST_REST_MS * 2 ** doublings);
    this.#skips = Math.min(MOST_SKIPS, 2 ** doublings);
  }

  reset(): void {
    this.failures = 0;
    this.#skips = 0;
  }
}

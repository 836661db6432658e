import type { CountPiece } from "./merge.js";

/** A piece up to this long is always counted exactly. */
export const MAX_SHORT_PIECE_CHARS = 256;

// Merging a run costs the square of its bytes, about a nanosecond each. A text may spend this much.
const FREE_WORK = 6_000 ** 2;
const WORK_PER_CHAR = 50;
/** The longest token of any vocabulary here that is made of one repeated character. */
const WINDOW_CHARS = 128;
const MAX_MERGED_WINDOWS = 64;
/** Cutting a run nearly always adds tokens; this covers the times when it saves one. */
const LEAN = 1.02;

const NOT_ASCII = /[^\0-\x7f]/;

/** Counts the long unbroken runs of one text, exactly while that is cheap, in linear time after. */
export class LongRuns {
  exact = true;
  private workLeft: number;
  private readonly merged = new Set<string>();

  constructor(
    private readonly countPiece: CountPiece,
    textLength: number,
  ) {
    this.workLeft = FREE_WORK + WORK_PER_CHAR * textLength;
  }

  count(run: string): number {
    const work = (NOT_ASCII.test(run) ? run.length * 3 : run.length) ** 2;
    if (work <= this.workLeft) {
      this.workLeft -= work;
      return this.countPiece(run);
    }
    this.exact = false;
    let tokens = 0;
    for (let start = 0; start < run.length; ) {
      const splitsPair = (run.codePointAt(start + WINDOW_CHARS - 1) ?? 0) > 0xffff;
      const window = run.slice(start, start + WINDOW_CHARS + (splitsPair ? 1 : 0));
      tokens += this.countWindow(window);
      start += window.length;
    }
    return tokens * LEAN;
  }

  private countWindow(window: string): number {
    const { countPiece, merged } = this;
    const isWide = NOT_ASCII.test(window);
    if (isWide && merged.size < MAX_MERGED_WINDOWS) merged.add(window);
    if (!isWide || merged.has(window)) return countPiece(window);
    // Wide characters merge slowly, and one by one they take at least as many tokens.
    return [...window].reduce((sum, character) => sum + countPiece(character), 0);
  }
}

import { findFailure } from "./failures.js";
import { type OutputLine, splitLongLine } from "./lines.js";
import { findOddLines } from "./odd-lines.js";

/** How many lines count as each other's neighbours. */
const NEIGHBOURS = 150;
/** The lines that belong to a highlight, such as a stack trace, stand indented or are odd too. */
const MAX_ATTACHED = 12;
const INDENTED = /^(?:\s+\S|\d+ +\|)/;
/** Of lines that differ only in their numbers, or that only share a word, the first few do. */
const MAX_ALIKE = { marked: 10, worded: 3, odd: 3, sameWord: 10 };
/** What is shown first, where not all fits. An attached line adds its distance to its highlight's. */
const RANK = { marked: 0, alone: 1, worded: 2, odd: 6, adjacent: 9, oneOfMany: 30 };
/** A log that is odd all over must not crowd out its own end. */
const MAX_OF_RANK = { early: 300, late: 40 };
const MAX_COUNTED = 10_000;

/** A line, or a record within a long one. */
export interface Highlight extends OutputLine {
  /** Counts records as well as lines. */
  position: number;
  startsLine: boolean;
}

/** Collects the lines that look like failures or are unlike their neighbours, with their surroundings. */
export class Highlights {
  /** Some were too many, or too much alike, to keep. */
  hasMore = false;
  readonly #byRank: Highlight[][] = [];
  readonly #counts = new Map<string, number>();
  /** The last lines that were judged, and then those that wait for more neighbours. */
  #lines: Highlight[] = [];
  #judged = 0;
  #position = 0;
  #firstWanted: number | undefined;
  #startsLine = true;

  /** A line that `isShown` anyway only serves as a neighbour. */
  add(line: OutputLine, isShown: boolean): void {
    if (line.isNote) return;
    if (!isShown) this.#firstWanted ??= this.#position;
    for (const text of splitLongLine(line.text)) {
      const { number } = line;
      this.#lines.push({ text, number, position: this.#position++, startsLine: this.#startsLine });
      this.#startsLine = text.endsWith("\n");
      if (this.#lines.length >= this.#judged + NEIGHBOURS + MAX_ATTACHED) {
        this.#judge(this.#judged + NEIGHBOURS);
      }
    }
  }

  /** The most telling first. Ends the collecting. */
  ranked(): Highlight[] {
    this.#judge(this.#lines.length);
    return [...new Set(this.#byRank.flat())];
  }

  #judge(end: number): void {
    const lines = this.#lines;
    const odd = findOddLines(lines.map(({ text }) => text));
    const isAlone = odd.filter(Boolean).length <= MAX_ALIKE.odd;
    for (const [at, line] of lines.slice(0, end).entries()) {
      if (at < this.#judged || line.position < (this.#firstWanted ?? Infinity)) continue;
      const rank = this.#rank(line.text, odd[at] ? (isAlone ? "alone" : "odd") : undefined);
      if (rank === undefined) continue;
      this.#keep(line, rank);
      if (rank === RANK.oneOfMany) continue;
      for (const step of [-1, 1]) {
        for (let distance = 1; distance <= MAX_ATTACHED; distance++) {
          const other = lines[at + step * distance];
          if (!other?.text.trim()) break;
          const isAttached = odd[at + step * distance] || INDENTED.test(other.text);
          if (isAttached || distance === 1) {
            this.#keep(other, rank + (isAttached ? distance : RANK.adjacent));
          }
          if (!isAttached) break;
        }
      }
    }
    this.#judged = Math.min(end, 2 * MAX_ATTACHED);
    this.#lines = lines.slice(end - this.#judged);
  }

  #rank(text: string, oddness: "alone" | "odd" | undefined): number | undefined {
    const failure = findFailure(text);
    const kind = failure?.kind ?? (oddness && "odd");
    if (!kind || !text.trim()) return undefined;
    const isNovel =
      this.#count(text.replace(/\d+/g, "0")) <= MAX_ALIKE[kind] &&
      (failure?.kind !== "worded" || this.#count(failure.word) <= MAX_ALIKE.sameWord);
    if (isNovel) return Math.min(RANK[kind], RANK[oddness ?? kind]);
    if (kind === "marked") return RANK.oneOfMany;
    this.hasMore = true;
    return undefined;
  }

  #count(key: string): number {
    const count = (this.#counts.get(key) ?? 0) + 1;
    if (count > 1 || this.#counts.size < MAX_COUNTED) this.#counts.set(key, count);
    return count;
  }

  #keep(line: Highlight, rank: number): void {
    if (line.position < (this.#firstWanted ?? 0)) return;
    const kept = this.#byRank[rank] ?? [];
    this.#byRank[rank] = kept;
    if (kept.length < MAX_OF_RANK[rank < RANK.odd ? "early" : "late"]) kept.push(line);
    else this.hasMore = true;
  }
}

import { clipText } from "@elbowroom/truncator";
import type { CountText } from "./excerpts.js";
import type { NoteLine } from "./layout.js";

// A message number, a label and a line break.
const LINE_TOKENS = 6;
const HEADING_TOKENS = 12;
/** For each token. Room that is left unused makes every later step cheaper. */
const LEAST_WORTH = 0.15;
const MOST_NEEDED = 8;
const UNSPACED =
  "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
const WORD = new RegExp(
  `(?=([${UNSPACED}]{2})).|((?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}_])+)`,
  "gu",
);

/** A text's distinct words. Where a script has no spaces, each pair of characters is one. */
export function distinctWords(text: string): string[] {
  const matches = text.toLowerCase().matchAll(WORD);
  return [...new Set(Array.from(matches, ([, pair, word]) => (pair ?? word) as string))];
}

/** The lines that have a place in the notes, and the tokens that are left for more. */
export class NoteSelection {
  readonly chosen = new Set<NoteLine>();
  readonly #words = new Map<NoteLine, string[]>();
  readonly #prices = new Map<NoteLine, number>();
  /** How rare each word is that no chosen line holds yet. */
  readonly #worth = new Map<string, number>();

  constructor(
    candidates: readonly NoteLine[],
    public left: number,
    private readonly countText: CountText,
  ) {
    const counts = new Map<string, number>();
    for (const line of candidates) {
      const words = distinctWords(line.text);
      this.#words.set(line, words);
      for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    }
    for (const [word, count] of counts)
      this.#worth.set(word, Math.log(1 + candidates.length / count));
  }

  priceOf(lines: readonly NoteLine[]): number {
    return lines.reduce((sum, line) => sum + (this.chosen.has(line) ? 0 : this.#price(line)), 0);
  }

  /** Takes a text for a section of its own, clipped to `tokens`. */
  takeText(text: string, tokens = this.left): string | undefined {
    const maxTokens = Math.floor(Math.min(tokens, this.left)) - HEADING_TOKENS;
    if (!text || maxTokens <= HEADING_TOKENS) return undefined;
    const clipped = clipText(text, { maxTokens, countText: this.countText });
    this.left -= this.countText(clipped) + HEADING_TOKENS;
    return clipped;
  }

  /** Takes each line that fits, with what it needs, for at most `tokens` in all. */
  takeInOrder(lines: readonly NoteLine[], tokens = this.left): void {
    const reserve = Math.max(0, this.left - tokens);
    for (const line of lines) this.#take(this.#missingFor(line), reserve);
  }

  /** Likewise, but first the lines that add the most rare words for each token. */
  takeMostTelling(
    lines: readonly NoteLine[],
    tokens = this.left,
    weigh = (_: NoteLine) => 1,
  ): void {
    const reserve = Math.max(0, this.left - tokens);
    const rate = (line: NoteLine) => {
      const missing = this.#missingFor(line);
      const words = new Set(missing.flatMap((one) => this.#words.get(one) ?? []));
      let worth = 0;
      for (const word of words) {
        // In a short answer, the number is the point, and cannot be guessed.
        const weight = line.isChat && /\d/.test(word) ? 2 * Math.min(word.length, 8) : 1;
        worth += weight * (this.#worth.get(word) ?? 0);
      }
      return { line, missing, value: (worth * weigh(line)) / (this.priceOf(missing) || 1) };
    };
    const queue = lines.map(rate).sort((a, b) => a.value - b.value);
    // Values mostly fall as lines are taken, so only the best is rated again.
    for (let best = queue.pop(); best && this.left - reserve > LINE_TOKENS; best = queue.pop()) {
      if (best.value < LEAST_WORTH) return;
      const now = rate(best.line);
      if (now.value < LEAST_WORTH) continue;
      if (now.value >= (queue.at(-1)?.value ?? 0) * 0.95) this.#take(now.missing, reserve);
      else if (this.priceOf(now.missing) <= this.left - reserve)
        queue.splice(queue.findLastIndex(({ value }) => value <= now.value) + 1, 0, now);
    }
  }

  #missingFor(line: NoteLine): NoteLine[] {
    const missing = new Set(this.chosen.has(line) ? [] : [line]);
    for (const one of missing) {
      // A line that needs this many would never be worth its price.
      if (missing.size > MOST_NEEDED) return [];
      for (const other of one.needs ?? []) if (!this.chosen.has(other)) missing.add(other);
    }
    const context = [...missing].flatMap(({ leansOn = [] }) => leansOn);
    return [...new Set([...missing, ...context.filter((one) => !this.chosen.has(one))])];
  }

  #take(lines: readonly NoteLine[], reserve: number): void {
    const price = this.priceOf(lines);
    if (price > this.left - reserve) return;
    this.left -= price;
    for (const line of lines) {
      this.chosen.add(line);
      for (const word of this.#words.get(line) ?? []) this.#worth.delete(word);
    }
  }

  #price(line: NoteLine): number {
    const price =
      this.#prices.get(line) ?? this.countText(line.text) + (line.offset ? 2 : LINE_TOKENS);
    this.#prices.set(line, price);
    return price;
  }
}

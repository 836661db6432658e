export type CountText = (text: string) => number;

// A message number, a label and a line break.
const ITEM_OVERHEAD = 6;

/** Tokens to spend on the items of a list. */
export class Allowance {
  #left: number;

  /** What is bought here is also charged to `whole`. */
  constructor(
    tokens: number,
    readonly countText: CountText,
    private readonly whole?: Allowance,
  ) {
    this.#left = tokens;
  }

  get left(): number {
    return Math.min(this.#left, this.whole?.left ?? Infinity);
  }

  /** The tokens of the longest item that it can pay for. */
  get longestItem(): number {
    return Math.floor(this.left) - ITEM_OVERHEAD;
  }

  /** At most `tokens` of what is left. */
  part(tokens: number): Allowance {
    return new Allowance(tokens, this.countText, this);
  }

  /** Pays for `item` if it can, less the price of the item that it replaces. */
  buy(item: string, replaced?: string): boolean {
    // No tokenizer gets this many characters into a token of real text, so skip the count.
    if (item.length - (replaced?.length ?? 0) > this.left * 12) return false;
    return this.#pay(this.#priceOf(item) - (replaced === undefined ? 0 : this.#priceOf(replaced)));
  }

  /** Pays for one more word on a line, with its comma. */
  buyWord(word: string): boolean {
    return this.#pay(this.countText(` ${word}`) + 1);
  }

  #pay(price: number): boolean {
    if (price > this.#left || (this.whole && !this.whole.#pay(price))) return false;
    this.#left -= price;
    return true;
  }

  #priceOf(item: string): number {
    return this.countText(item) + ITEM_OVERHEAD;
  }
}

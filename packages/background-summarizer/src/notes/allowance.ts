export type CountText = (text: string) => number;

// A bullet and a line break.
const ITEM_OVERHEAD = 2;

/** Tokens to spend on the items of a list. */
export class Allowance {
  #left: number;
  readonly #countText: CountText;

  constructor(tokens: number, countText: CountText) {
    this.#left = tokens;
    this.#countText = countText;
  }

  /** Pays for `item` if it can, less the price of the item that it replaces. */
  buy(item: string, replaced?: string): boolean {
    // No tokenizer gets this many characters into a token of real text, so skip the count.
    if (item.length - (replaced?.length ?? 0) > this.#left * 12) return false;
    return this.#pay(this.#priceOf(item) - (replaced === undefined ? 0 : this.#priceOf(replaced)));
  }

  /** Pays for all of `items`, or for none. */
  buyAll(items: readonly string[]): boolean {
    if (items.length * ITEM_OVERHEAD > this.#left) return false;
    return this.#pay(items.reduce((sum, item) => sum + this.#priceOf(item), 0));
  }

  /** Pays for one more word on a line, with its comma. */
  buyWord(word: string): boolean {
    return this.#pay(this.#countText(` ${word}`) + 1);
  }

  /** The newest distinct items that it can pay for, oldest first. */
  buyNewest(items: readonly string[]): string[] {
    const bought: string[] = [];
    for (const item of new Set(items.toReversed())) {
      if (!this.buy(item)) break;
      bought.push(item);
    }
    return bought.reverse();
  }

  #pay(price: number): boolean {
    if (price > this.#left) return false;
    this.#left -= price;
    return true;
  }

  #priceOf(item: string): number {
    return this.#countText(item) + ITEM_OVERHEAD;
  }
}

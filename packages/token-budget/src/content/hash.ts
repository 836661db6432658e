/** A running 53-bit hash. It tells contents apart; it is not meant to resist forgery. */
export class Hash {
  private low = 0x243f6a88;
  private high = 0x13198a2e;

  /** Adds any number, a hash included. */
  number(value: number): this {
    this.word(value | 0);
    this.word((value / 2 ** 32) | 0);
    return this;
  }

  text(text: string): this {
    let { low, high } = this;
    const paired = text.length & ~1;
    for (let at = 0; at < paired; at += 2) {
      const word = text.charCodeAt(at) | (text.charCodeAt(at + 1) << 16);
      low = Math.imul(low ^ word, 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high ^ low, 0x85ebca77);
    }
    this.low = low;
    this.high = high;
    if (paired < text.length) this.word(text.charCodeAt(paired));
    this.word(text.length);
    return this;
  }

  /** The hash of what was added so far. More may be added after. */
  get value(): number {
    return (this.high >>> 11) * 2 ** 32 + (this.low >>> 0);
  }

  private word(word: number): void {
    const low = Math.imul(this.low ^ word, 0x9e3779b1);
    this.low = low ^ (low >>> 15);
    this.high = Math.imul(this.high ^ this.low, 0x85ebca77);
  }
}

const SAMPLES_PER_FILE = 1_024;

/** Tells files apart without reading them whole: by their length, their header and an even sample. */
export function hashOfFile(data: string | Uint8Array): number {
  const hash = new Hash().number(data.length);
  const stride = Math.ceil(data.length / SAMPLES_PER_FILE);
  for (let at = 0; at < data.length; at += at < SAMPLES_PER_FILE ? 1 : stride) {
    hash.number(typeof data === "string" ? data.charCodeAt(at) : (data[at] as number));
  }
  return hash.value;
}

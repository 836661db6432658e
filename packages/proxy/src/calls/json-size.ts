import { ProxyError } from "../http/proxy-error.js";

/** Far past any real tool schema, and well short of overflowing the stack. */
const MAX_DEPTH = 200;
/** A history of 10,000 messages holds about 100,000. */
const MAX_VALUES = 1_000_000;

const [QUOTE, BACKSLASH, COMMA] = [0x22, 0x5c, 0x2c];
/** With this bit set, a square bracket's code is a curly one's. */
const CURLY = 0x20;
const [OPEN, CLOSE] = [0x7b, 0x7d];

/** Sizes up JSON without parsing it, since a parse can be neither stopped nor bounded. */
export class JsonSize {
  /** The values inside arrays and objects so far. An empty one counts as holding one. */
  values = 0;
  #depth = 0;
  #inString = false;
  #isEscaped = false;

  /** Takes the next bytes, and refuses the body as soon as it would cost too much to parse. */
  push(bytes: Buffer): void {
    // JSON's structure is ASCII, and no byte of a longer UTF-8 character is.
    const text = bytes.toString("latin1");
    for (let at = this.#inString ? this.#skipString(text, 0) + 1 : 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === QUOTE) at = this.#skipString(text, at + 1);
      else if (code === COMMA) this.values++;
      else if ((code | CURLY) === CLOSE) this.#depth = Math.max(0, this.#depth - 1);
      else if ((code | CURLY) === OPEN) {
        this.values++;
        if (++this.#depth > MAX_DEPTH) throw tooMuch(`is nested deeper than ${MAX_DEPTH} levels`);
      }
    }
    if (this.values > MAX_VALUES)
      throw tooMuch(`holds more than ${MAX_VALUES.toLocaleString("en-US")} JSON values`);
  }

  /** The offset of the closing quote, or the end of a piece that stops inside the string. */
  #skipString(text: string, from: number): number {
    const start = this.#isEscaped ? from + 1 : from;
    if (start > text.length) return text.length;
    for (let at = start - 1; ; ) {
      const quote = text.indexOf('"', at + 1);
      at = quote < 0 ? text.length : quote;
      let before = at;
      while (before > start && text.charCodeAt(before - 1) === BACKSLASH) before--;
      this.#isEscaped = (at - before) % 2 === 1;
      this.#inString = quote < 0 || this.#isEscaped;
      if (quote < 0 || !this.#inString) return at;
    }
  }
}

const tooMuch = (problem: string) => new ProxyError(413, `the request ${problem}.`);

import { wholeCharacters } from "../condense/lines.js";
import { RecentText } from "./recent-text.js";

/** The share of clipped output that comes from its start. Errors and totals come last. */
const HEAD_SHARE = 0.4;

/** Text of any length, of which only the first and last `maxChars` are kept. */
export class HeadAndTail {
  totalChars = 0;
  readonly #maxChars: number;
  #head = "";
  readonly #tail = new RecentText();

  constructor(maxChars: number) {
    this.#maxChars = maxChars;
  }

  append(text: string): void {
    if (!text) return;
    if (this.#head.length < this.#maxChars)
      this.#head += text.slice(0, this.#maxChars - this.#head.length);
    this.totalChars += text.length;
    this.#tail.append(text);
    this.#tail.keep(this.#maxChars);
  }

  /** The whole text if it fits. Otherwise its ends, around a marker that counts towards the limit. */
  clip(marker: (omittedChars: number) => string): string {
    if (this.totalChars <= this.#maxChars) return this.#head;
    // A tiny limit still shows some output beside the marker.
    const room = Math.max(
      this.#maxChars - marker(this.totalChars).length - 2,
      Math.min(this.#maxChars, 40),
    );
    const headChars = Math.floor(room * HEAD_SHARE);
    const head = toLineEnd(this.#head.slice(0, headChars));
    const tail = fromLineStart(this.#tail.text.slice(headChars - room));
    const omitted = this.totalChars - head.length - tail.length;
    return `${head}${head.endsWith("\n") ? "" : "\n"}${marker(omitted)}\n${tail}`;
  }
}

// Both cut between lines where that loses little, and never inside a surrogate pair.

function toLineEnd(text: string): string {
  const end = text.lastIndexOf("\n") + 1;
  return end > text.length / 2 ? text.slice(0, end) : wholeCharacters(text);
}

function fromLineStart(text: string): string {
  const start = text.indexOf("\n") + 1;
  return start > 0 && start < text.length / 2 ? text.slice(start) : wholeCharacters(text);
}

/** Output may come a character at a time, and a list of so many pieces is slow to shift. */
const MIN_PIECE_CHARS = 4096;

/** The end of a text that keeps growing. */
export class RecentText {
  readonly #pieces: string[] = [];
  length = 0;

  get text(): string {
    return this.#pieces.join("");
  }

  append(text: string): void {
    const isShort = (this.#pieces.at(-1)?.length ?? MIN_PIECE_CHARS) < MIN_PIECE_CHARS;
    this.#pieces.push(isShort ? this.#pieces.pop() + text : text);
    this.length += text.length;
  }

  /** Forgets old text, and keeps at least `chars`. */
  keep(chars: number): void {
    while (this.length - (this.#pieces[0]?.length ?? 0) >= chars) {
      this.length -= this.#pieces.shift()?.length ?? 0;
    }
  }
}

import type { Secrets } from "./secrets.js";

/** The last line, if a private key goes on after it. */
const WITHIN_KEY = /(?:PRIVATE KEY(?: BLOCK)?-----|\[hidden:privatekey\])\n$/;
const MAX_WORD_CHARS = 256;

/** Hides the secrets in one command's output, whose pieces may end in the middle of one. */
export class HiddenStream {
  readonly #secrets: Secrets;
  /** The end of a very long line, held back because it may be the start of a secret. */
  #held = "";
  #context = "";

  constructor(secrets: Secrets) {
    this.#secrets = secrets;
  }

  /** Text that will not be redrawn. Its end may come with the next piece. */
  final(raw: string, isLast: boolean): string {
    const text = this.#held + raw;
    const lastWord = /[\w+/=.-]*$/.exec(text.slice(-MAX_WORD_CHARS))?.[0] ?? "";
    const heldChars = isLast ? 0 : Math.max(lastWord.length, this.#secrets.unfinished(text));
    let end = text.length - heldChars;
    if (heldChars > 0) {
      const cut = this.#secrets.find(text).find((it) => it.start < end && end < it.end);
      end = cut?.start ?? end;
    }
    this.#held = text.slice(end);
    const hidden = this.#hide(text.slice(0, end));
    if (hidden) this.#context = WITHIN_KEY.exec(hidden.slice(-40))?.[0] ?? "";
    return hidden;
  }

  /** The lines that follow the final text. All but the last end with a newline. */
  live(lines: string[]): string[] {
    const hidden = this.#hide(this.#held + lines.join("")).split("\n");
    return hidden.map((line, row) => (row < hidden.length - 1 ? `${line}\n` : line));
  }

  #hide(text: string): string {
    return text && this.#secrets.hide(this.#context + text).slice(this.#context.length);
  }
}

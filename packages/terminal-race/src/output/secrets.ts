/** Hiding anything shorter wherever it appears would garble output, and so give it away. */
const MIN_SECRET_CHARS = 4;
const MASK = "[hidden]";

/** What has been typed at a terminal's password prompts, so that no output repeats it. */
export class Secrets {
  #secrets: string[] = [];

  add(secret: string): void {
    if (secret.length < MIN_SECRET_CHARS || this.#secrets.includes(secret)) return;
    this.#secrets = [...this.#secrets, secret].sort((a, b) => b.length - a.length);
  }

  hide(text: string): string {
    return this.#secrets.reduce((hidden, secret) => hidden.replaceAll(secret, MASK), text);
  }

  /** How many characters at the end of `text` may be the start of a secret still being printed. */
  unfinished(text: string): number {
    const lengths = this.#secrets.map((secret) => {
      let length = Math.min(secret.length - 1, text.length);
      while (length > 0 && !text.endsWith(secret.slice(0, length))) length--;
      return length;
    });
    return Math.max(0, ...lengths);
  }
}

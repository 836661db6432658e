import type { Keyboard } from "./keyboard.js";
import type { View } from "./view.js";

/** The one who approves actions and types passwords, where there is a terminal to ask in. */
export class Person {
  /** How many actions were refused because there was nobody to ask. */
  unasked = 0;
  readonly #view: View;
  readonly #keyboard: Keyboard | undefined;
  #allowsAll: boolean;

  constructor(options: { view: View; keyboard?: Keyboard | undefined; allowsAll: boolean }) {
    this.#view = options.view;
    this.#keyboard = options.keyboard;
    this.#allowsAll = options.allowsAll;
  }

  /** Returns if the action just shown may go ahead, and throws the model's answer if not. */
  async approve(question: string, signal?: AbortSignal, preview?: () => void): Promise<void> {
    if (this.#allowsAll) return;
    if (!this.#keyboard) {
      this.unasked++;
      throw new Error(
        "Refused: this needs approval, and there is no terminal to ask in. " +
          "Nothing of the kind can be done until the user runs the agent with --yes.",
      );
    }
    preview?.();
    const prompt = `  ${this.#view.style.bold(question)} [y/N, a = always] `;
    const answer = await this.#keyboard.ask(prompt, signal);
    signal?.throwIfAborted();
    const text = answer.kind === "line" ? answer.text.trim() : "";
    if (/^(a|always)$/i.test(text)) this.#allowsAll = true;
    else if (/^(no?)?$/i.test(text)) throw new Error("The user declined this.");
    else if (!/^y(es)?$/i.test(text)) throw new Error(`The user declined this, and said: ${text}`);
  }

  /** What the person typed, or nothing if they would not or are not there. `--yes` has no say. */
  async askPassword(signal?: AbortSignal): Promise<string | undefined> {
    const label = this.#view.style.bold("Type it here; the model will not see it");
    const answer = await this.#keyboard?.askUnseen(`  ${label} (Ctrl-D declines): `, signal);
    return answer?.kind === "line" ? answer.text : undefined;
  }
}

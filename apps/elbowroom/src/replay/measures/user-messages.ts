import type { Entry } from "@elbowroom/messages/entries";
import { entryText } from "../../input/entry-text.js";
import type { SentMessage, SentRequest } from "./sent-request.js";

/** Counts the user's own messages that a request still shows whole, as they are or quoted. */
export class UserMessages {
  readonly #said: string[] = [];
  readonly #shown = new WeakMap<SentMessage, string[]>();
  #last = { shown: "", saidCount: 0, visible: 0 };

  get count(): number {
    return this.#said.length;
  }

  extendHistory(added: readonly Entry[]): void {
    for (const entry of added) {
      const words = entry.role === "user" ? flatten(entryText(entry)) : "";
      if (words) this.#said.push(words);
    }
  }

  countVisible(request: SentRequest): number {
    const texts = request.messages.flatMap((message) => this.#textsOf(message));
    const whole = new Set(texts);
    const others = this.#said.filter((words) => !whole.has(words));
    if (others.length === 0) return this.count;
    const shown = texts.join("\n");
    if (shown !== this.#last.shown || this.count !== this.#last.saidCount) {
      const lost = others.filter((words) => !isQuoted(words, shown)).length;
      this.#last = { shown, saidCount: this.count, visible: this.count - lost };
    }
    return this.#last.visible;
  }

  // Summaries stand in user or system messages. A model or a tool that echoes "yes" is not the user.
  #textsOf(message: SentMessage): string[] {
    const texts =
      this.#shown.get(message) ??
      message.entries.flatMap(({ role }, at) =>
        role === "assistant" || role === "tool" ? [] : [flatten(message.texts[at] ?? "")],
      );
    this.#shown.set(message, texts);
    return texts;
  }
}

function flatten(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

function isQuoted(words: string, text: string): boolean {
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1)) {
    if (!/\w/.test(`${text[at - 1] ?? ""}${text[at + words.length] ?? ""}`)) return true;
  }
  return false;
}

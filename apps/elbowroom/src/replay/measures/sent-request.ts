import type { FormatName } from "@elbowroom/messages";
import { type Entry, type Part, readConversation, readSettings } from "@elbowroom/messages/entries";
import type { Budget } from "@elbowroom/token-budget";
import { entryText } from "../../input/entry-text.js";
import { findLines } from "./lines.js";

/** A request as the provider and the model see it. Every measure reads this, and nothing else. */
export interface SentRequest {
  native: unknown;
  format: FormatName;
  tokens: number;
  /** Everything outside the list that the provider's cache depends on, in a comparable form. */
  head: string;
  headTokens: number;
  /** The text of a system prompt that stands outside the list. */
  system: string;
  headLines: ReadonlySet<string>;
  messages: SentMessage[];
  messageTokens: readonly number[];
}

/** What a native message holds. It is worked out once, however many requests repeat it. */
export class SentMessage {
  #lines: Set<string> | undefined;
  #keys: string[] | undefined;
  readonly texts: string[];

  constructor(readonly entries: readonly Entry[]) {
    this.texts = entries.map(entryText);
  }

  get lines(): ReadonlySet<string> {
    this.#lines ??= findLines(this.entries);
    return this.#lines;
  }

  /** One for each entry: equal when the provider would see the same thing, cache marks aside. */
  get keys(): readonly string[] {
    this.#keys ??= this.entries.map(({ role, parts }) =>
      JSON.stringify([role, parts.map(content)]),
    );
    return this.#keys;
  }
}

const known = new WeakMap<object, SentMessage>();

/** Gives the function that reads requests for the measures. */
export function createRequestReader(budget: Budget) {
  let last = { head: "", lines: new Set<string>() };

  return (native: unknown, format: FormatName): SentRequest => {
    const conversation = readConversation(native, { format });
    const { entries } = conversation;
    let at = 0;
    const messages = conversation.messages.map((source, index) => {
      const start = at;
      while (entries[at]?.index === index) at++;
      if (typeof source !== "object" || !source) return new SentMessage(entries.slice(start, at));
      const message = known.get(source) ?? new SentMessage(entries.slice(start, at));
      known.set(source, message);
      return message;
    });

    const { model, system, tools, toolChoice, thinking, responseSchema } =
      readSettings(conversation);
    const schemas = tools
      .filter(({ deferred }) => !deferred)
      .map(({ name, description, parameters }) => [name, description, parameters]);
    const prompt = entryText({ parts: system });
    const leading = messages[0]?.entries[0]?.role === "system" ? messages[0].texts : [];
    const head = JSON.stringify([
      [model, toolChoice, thinking, responseSchema],
      [schemas, prompt, leading],
    ]);
    if (head !== last.head) {
      const lines = findLines([{ role: "system", parts: system, index: -1 }]);
      last = { head, lines };
    }

    const count = budget.count(native, { format });
    return {
      native,
      format,
      tokens: count.total,
      head,
      headTokens: count.total - count.messages.reduce((sum, tokens) => sum + tokens, 0),
      system: prompt,
      headLines: last.lines,
      messages,
      messageTokens: count.messages,
    };
  };
}

/** A part without its native wrapping. */
export function content(part: Part): unknown[] {
  switch (part.kind) {
    case "text":
      return [part.text];
    case "media":
      return [part.medium, part.data, part.reference, part.text];
    case "call":
      return [part.id, part.name, part.input];
    case "result":
      return [part.id, part.isError, part.content.map(content)];
    case "reasoning":
      return [part.text, part.signature];
    case "opaque":
      return [part.type, part.value];
  }
}

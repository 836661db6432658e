import type { FormatName } from "@elbowroom/messages";
import { type Entry, type Part, readConversation, readSettings } from "@elbowroom/messages/entries";
import type { Budget } from "@elbowroom/token-budget";
import { entryText } from "../../input/entry-text.js";

/** A request as the provider and the model see it. Every measure reads this, and nothing else. */
export interface SentRequest {
  native: unknown;
  format: FormatName;
  tokens: number;
  /** Everything outside the list that the provider's cache depends on, in a comparable form. */
  head: string;
  /** A system prompt that stands outside the list. */
  system: SentMessage;
  messages: SentMessage[];
  messageTokens: readonly number[];
}

/** A native message's entries. It is the same object in every request that repeats the message. */
export type SentMessage = readonly Entry[];

const known = new WeakMap<object, SentMessage>();

export function readRequest(native: unknown, format: FormatName, budget: Budget): SentRequest {
  const conversation = readConversation(native, { format });
  const { entries } = conversation;
  let at = 0;
  const messages = conversation.messages.map((source, index) => {
    const start = at;
    while (entries[at]?.index === index) at++;
    const message = known.get(Object(source)) ?? entries.slice(start, at);
    known.set(Object(source), message);
    return message;
  });

  const { model, system, tools, toolChoice, thinking, responseSchema } = readSettings(conversation);
  const schemas = tools
    .filter(({ deferred }) => !deferred)
    .map(({ name, description, parameters }) => [name, description, parameters]);
  const leading = messages[0]?.[0]?.role === "system" ? messages[0] : [];
  const prompts = [{ parts: system }, ...leading].map(entryText);
  const count = budget.count(native, { format });
  return {
    native,
    format,
    tokens: count.total,
    head: JSON.stringify([model, toolChoice, thinking, responseSchema, schemas, prompts]),
    system: [{ role: "system", parts: system, index: -1 }],
    messages,
    messageTokens: count.messages,
  };
}

/** Makes `work` run once for each message, however many requests repeat it. */
export function perMessage<T>(work: (message: SentMessage) => T): (message: SentMessage) => T {
  const results = new WeakMap<SentMessage, T>();
  return (message) => {
    const result = results.get(message) ?? work(message);
    results.set(message, result);
    return result;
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

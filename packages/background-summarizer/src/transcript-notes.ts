import type { FormatName } from "@elbowroom/messages";
import { readConversation } from "@elbowroom/messages/entries";
import { checkNumber, checkType } from "@elbowroom/messages/internal";
import { countText } from "@elbowroom/token-budget";
import type { HasEffect } from "./notes/effects.js";
import { composeNotes } from "./notes/write-notes.js";

/** Options of `writeNotes`. */
export interface NotesOptions {
  /** The most that the notes take, as OpenAI's tokenizer counts. */
  readonly maxTokens: number;
  /** Detected if left out. */
  readonly format?: FormatName | undefined;
  /** What to give most room to. */
  readonly focus?: string | undefined;
  /** Overrides our guess at whether a call may have changed something. */
  readonly hasEffect?: HasEffect | undefined;
}

/** The notes and ledger of a whole history, for a program that compacts it in another way. */
export function writeNotes(history: unknown, options: NotesOptions): string {
  const { maxTokens, format, focus, hasEffect } = options;
  checkNumber("maxTokens", maxTokens ?? null, 0);
  checkType("focus", focus, "string");
  checkType("hasEffect", hasEffect, "function");
  const { entries } = readConversation(history, { format });
  const replaced = entries.filter(({ role }) => role !== "system");
  const count = (text: string) => countText(text, { model: "gpt-4o" });
  const source = { history: replaced, replaced, above: [], narrative: undefined, previous: "" };
  return composeNotes({ ...source, focus, hasEffect, countText: count }, maxTokens);
}

import type { FormatName } from "@elbowroom/messages";
import { readConversation } from "@elbowroom/messages/entries";
import { checkNumber, checkType } from "@elbowroom/messages/internal";
import { Corpus } from "../search/corpus.js";
import { indexWithinBounds } from "../search/skim.js";
import { quotePassages, type Recalled, sectionsToSearch } from "./quote-passages.js";

/** Options of `lookUp`. */
export interface LookUpOptions {
  /** The user's latest message. */
  question: string;
  /** The messages before this index are out of view. */
  before: number;
  /** Further text that the model still sees, such as a summary. */
  inView?: string | undefined;
  /** The most that the answer holds. Default: 4,000. */
  maxChars?: number | undefined;
  format?: FormatName | undefined;
}

/**
 * Quotes what the messages that are out of view say about a question, if they match it and what is
 * in view does no better. `history` is a request or a list of messages. Nothing is kept.
 */
export function lookUp(history: unknown, options: LookUpOptions): Recalled | undefined {
  const { question, before, inView = "", maxChars = 4_000, format } = options;
  checkType("question", question ?? null, "string");
  checkType("inView", inView, "string");
  checkNumber("before", before ?? null);
  checkNumber("maxChars", maxChars);
  const { entries } = readConversation(history, { format });
  const sections = sectionsToSearch(entries, question, [inView]);
  const corpus = new Corpus(sections, indexWithinBounds(sections, question));
  return quotePassages(corpus, {
    question,
    isHidden: ({ message }) => message < before,
    fits: (text) => text.length <= maxChars,
  });
}

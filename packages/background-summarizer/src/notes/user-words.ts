import { DEFAULTS } from "../defaults.js";
import type { Allowance } from "./allowance.js";
import { oneLine } from "./excerpts.js";
import type { Happening } from "./sections.js";

const FIRM_RULE =
  /\b(never|always|must|from now on|under no|remember|important|forbidden|make sure)\b/i;
const SOFT_RULE = /\b(do not|don['’]?t|avoid|only|prefer|instead|stop|should not|shouldn['’]?t)\b/i;
const BRIEF_CHARS = 240;
const MAX_RULES_PER_MESSAGE = 4;

/** What stays of each of the user's messages. It is chosen in passes, each giving more. */
export class UserWords {
  readonly #chosen = new Map<Happening, string>();
  readonly #oldestFirst: readonly Happening[];

  constructor(messages: readonly Happening[]) {
    this.#oldestFirst = messages.toSorted((a, b) => a.message - b.message);
  }

  get events(): Happening[] {
    return [...this.#chosen].map(([said, text]) => ({ ...said, text }));
  }

  /** Standing rules before all else, and then the start of each message, newest first. */
  takeGist(allowance: Allowance): void {
    const newestFirst = this.#oldestFirst.toReversed();
    const rules = (patterns: RegExp[]) => (text: string) => rulesIn(text, patterns).join(" … ");
    this.#offer(this.#oldestFirst, rules([FIRM_RULE]), allowance);
    this.#offer(newestFirst, rules([FIRM_RULE, SOFT_RULE]), allowance);
    this.#offer(newestFirst, briefOf, allowance);
  }

  /** Shortest first: a person typed those, and the longest were pasted. */
  takeWhole(allowance: Allowance, maxChars = Infinity): void {
    const typed = this.#oldestFirst.filter(({ text }) => text.length <= maxChars);
    this.#offer(
      typed.sort((a, b) => a.text.length - b.text.length),
      (text) => text,
      allowance,
    );
  }

  #offer(messages: readonly Happening[], excerpt: (text: string) => string, allowance: Allowance) {
    for (const said of messages) {
      const held = this.#chosen.get(said);
      if (held === said.text) continue;
      const text = excerpt(said.text);
      const isMore = text === said.text || text.length > (held?.length ?? 0);
      if (isMore && allowance.buy(text, held)) this.#chosen.set(said, text);
    }
  }
}

/** The sentences that read as a rule, by the firmest pattern first. */
function rulesIn(message: string, patterns: RegExp[]): string[] {
  // In a paste, "only" and "instead" are seldom orders.
  const isPasted = message.length > DEFAULTS.notes.typedChars;
  const rules = patterns
    .slice(0, isPasted ? 1 : undefined)
    .flatMap((pattern) =>
      pattern.test(message)
        ? message.split(/(?<=[.!?])\s|\n/).filter((sentence) => pattern.test(sentence))
        : [],
    );
  return [...new Set(rules)]
    .slice(0, MAX_RULES_PER_MESSAGE)
    .map((rule) => aroundRule(rule, patterns));
}

function aroundRule(sentence: string, patterns: RegExp[]): string {
  const at = patterns.map((pattern) => sentence.search(pattern)).find((index) => index >= 0) ?? 0;
  if (sentence.length <= BRIEF_CHARS || at < BRIEF_CHARS / 2) return oneLine(sentence, BRIEF_CHARS);
  const start = sentence.indexOf(" ", at - BRIEF_CHARS / 4);
  return `…${oneLine(sentence.slice(start >= 0 && start < at ? start : at), BRIEF_CHARS)}`;
}

function briefOf(message: string): string {
  if (message.length <= BRIEF_CHARS) return message;
  const start = oneLine(message, BRIEF_CHARS);
  const rules = rulesIn(message, [FIRM_RULE, SOFT_RULE]).filter(
    (rule) => !start.includes(rule.slice(0, -1)),
  );
  return [start, ...rules].join(" ");
}

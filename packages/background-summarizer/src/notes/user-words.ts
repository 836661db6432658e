import type { Allowance } from "./allowance.js";
import { oneLine } from "./excerpts.js";

const FIRM_RULE =
  /\b(never|always|must|from now on|under no|remember|important|forbidden|make sure)\b/i;
const SOFT_RULE = /\b(do not|don['’]?t|avoid|only|prefer|instead|stop|should not|shouldn['’]?t)\b/i;
const BRIEF_CHARS = 240;
const MAX_RULES_PER_MESSAGE = 4;

/**
 * Chooses what stays of the user's messages, oldest first. Standing rules come before all else,
 * then the start of each message, newest first, and then the rest of each while there is room.
 */
export function chooseUserWords(messages: readonly string[], allowance: Allowance): string[] {
  const distinct = [...new Set(messages.toReversed())].reverse();
  const chosen = new Map<number, string>();
  const offer = (at: number, text: string) => {
    const held = chosen.get(at);
    if (text && text.length > (held?.length ?? 0) && allowance.buy(text, held))
      chosen.set(at, text);
  };
  const oldestFirst = [...distinct.entries()];
  const newestFirst = oldestFirst.toReversed();
  for (const [at, message] of oldestFirst) offer(at, rulesIn(message, [FIRM_RULE]).join(" … "));
  for (const [at, message] of newestFirst)
    offer(at, rulesIn(message, [FIRM_RULE, SOFT_RULE]).join(" … "));
  for (const [at, message] of newestFirst) offer(at, briefOf(message));
  for (const [at, message] of newestFirst) offer(at, message);
  return oldestFirst.flatMap(([at]) => chosen.get(at) ?? []);
}

/** The sentences that read as a rule, by the firmest pattern first. */
function rulesIn(message: string, patterns: RegExp[]): string[] {
  const rules = patterns.flatMap((pattern) =>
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
  const rules = rulesIn(message, [FIRM_RULE, SOFT_RULE]).filter((rule) => !start.includes(rule));
  return [start, ...rules].join(" ");
}

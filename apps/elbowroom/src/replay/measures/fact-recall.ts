import { entryText } from "../../input/entry-text.js";
import type { Step } from "../steps.js";
import { findFacts } from "./facts.js";
import type { SentRequest } from "./sent-request.js";

/** For each step, the facts that its reply uses and that the history already held. */
export function findNeededFacts(steps: readonly Step[], system: string): string[][] {
  const held = findFacts(system);
  return steps.map(({ added, reply }) => {
    for (const entry of added) for (const fact of findFacts(entryText(entry))) held.add(fact);
    return [...findFacts(reply.map(entryText).join("\n"))].filter((fact) => held.has(fact));
  });
}

/** The needed facts that a request no longer shows. */
export function findMissingFacts(needed: readonly string[], request: SentRequest): string[] {
  return needed.filter(
    (fact) => !request.headFacts.has(fact) && !request.messages.findLast((m) => m.facts.has(fact)),
  );
}

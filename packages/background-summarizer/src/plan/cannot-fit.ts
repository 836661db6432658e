import { CannotFitError } from "@elbowroom/messages";
import { writeConversation } from "@elbowroom/messages/entries";
import type { Draft } from "./draft.js";

const PROTECTED = {
  system: "system prompt and tools",
  task: "the task",
  pin: "pinned messages",
  latestUser: "the latest user message",
  providerSummary: "the provider's summary",
};

/** The error for a draft that is as small as it can be, with what takes the room. */
export function cannotFit<Request>(smallest: Draft<Request>): CannotFitError<Request> {
  const { history, meter, used, limit, request, checkpoint } = smallest;
  const breakdown: Record<string, number> = {};
  let left = used;
  const charge = (name: string, tokens: number) => {
    breakdown[name] = (breakdown[name] ?? 0) + Math.min(tokens, left);
    left -= Math.min(tokens, left);
  };
  const repeats = history.repeatedReminders(checkpoint.remindersUntil);
  const system = history.system.filter(({ entry }) => !repeats.has(entry));
  const sizeOf = (some: typeof system) => {
    const entries = some.map(({ entry }) => entry);
    return meter.measure(writeConversation(history.conversation, entries)).used;
  };
  const prompt = system.filter(({ before }) => before === 0);

  for (const name of Object.values(PROTECTED)) charge(name, 0);
  charge(PROTECTED.system, sizeOf(prompt));
  if (system.length > prompt.length)
    charge("different system messages within the conversation", sizeOf(system) - sizeOf(prompt));
  for (const [at, reason] of history.protection)
    charge(PROTECTED[reason], smallest.weigh(at, at + 1));
  charge("the newest round", left);
  return new CannotFitError({ needed: used, limit, breakdown, smallestRequest: request });
}

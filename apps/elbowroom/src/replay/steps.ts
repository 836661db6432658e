import type { Conversation, Entry } from "@elbowroom/messages/entries";

/** The moment before one of the model's recorded replies. */
export interface Step {
  /** How many native messages the history holds. */
  messageCount: number;
  /** The entries that joined the history since the step before. */
  added: readonly Entry[];
  /** What the model really said next. */
  reply: readonly Entry[];
}

/** One step for each reply. Neighbouring assistant items, such as parallel calls, are one reply. */
export function findSteps({ entries }: Conversation): Step[] {
  const steps: Step[] = [];
  let previous = 0;
  let hasBegun = false;
  entries.forEach((entry, at) => {
    if (entry.role !== "assistant") hasBegun ||= entry.role !== "system";
    else if (hasBegun && entries[at - 1]?.role !== "assistant") {
      let end = at;
      while (entries[end]?.role === "assistant") end++;
      const [added, reply] = [entries.slice(previous, at), entries.slice(at, end)];
      steps.push({ messageCount: entry.index, added, reply });
      previous = at;
    }
  });
  return steps;
}

/** The conversation's request, with another list of messages. */
export function withMessages({ request, listPath }: Conversation, messages: readonly unknown[]) {
  return listPath === "" ? messages : { ...(request as object), [listPath]: messages };
}

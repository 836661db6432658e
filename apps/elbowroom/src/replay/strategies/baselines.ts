import {
  type Conversation,
  findProtected,
  groupSpans,
  readConversation,
  repairConversation,
  writeConversation,
} from "@elbowroom/messages/entries";
import { createBudget } from "@elbowroom/token-budget";
import { truncateToFit } from "@elbowroom/truncator";
import { withMessages } from "../steps.js";
import type { Strategy } from "./strategy.js";

/** Drops the oldest rounds, just enough to fit, on every step. */
export const slidingWindow = dropOldest("slidingWindow", "Sliding window", 1);

/** Lets the request fill the limit, then drops the oldest rounds until it takes half. */
export const cutToHalf = dropOldest("cutToHalf", "Cut to half when full", 0.5);

/** Sends the whole history. */
export const noCompaction: Strategy = {
  id: "noCompaction",
  label: "No compaction",
  start: ({ conversation }) => ({
    prepare: async (messages) => ({ request: withMessages(conversation, messages) }),
  }),
};

// Written with care, so that they are worth beating: they keep what is protected, and whole rounds.
function dropOldest(id: string, label: string, targetRatio: number): Strategy {
  return {
    id,
    label,
    start({ conversation, size }) {
      const { format } = conversation;
      const budget = createBudget({ ...size, format });
      // Positions in the whole history, so that each step mends the same seams and keeps its cache.
      const dropped = new Set<number>();
      const write = (history: Conversation) =>
        writeConversation(
          history,
          history.entries.filter((_, at) => !dropped.has(at)),
        );

      async function prepare(messages: readonly unknown[]) {
        const given = readConversation(withMessages(conversation, messages), { format });
        const { conversation: history } = repairConversation(given);
        let request = write(history);
        let { used, limit } = budget.measure(request);
        if (used <= limit) return { request };
        for (const round of droppableSpans(history, dropped)) {
          for (const at of round) dropped.add(at);
          request = write(history);
          used = budget.measure(request).used;
          if (used <= limit * targetRatio) break;
        }
        return { request: used <= limit ? request : truncateToFit(request, { budget, format }) };
      }
      return { prepare };
    },
  };
}

/** The positions in each span that may still go, oldest first. The newest span stays. */
function* droppableSpans(history: Conversation, dropped: ReadonlySet<number>): Generator<number[]> {
  const isProtected = findProtected(history);
  for (const { start, end } of groupSpans(history.entries).slice(0, -1)) {
    if (dropped.has(start)) continue;
    const span = Array.from({ length: end - start }, (_, at) => start + at);
    if (!span.some((at) => isProtected.has(at))) yield span;
  }
}

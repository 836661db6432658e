import { autoTarget } from "@elbowroom/background-summarizer";
import {
  type Conversation,
  type Entry,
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

/** Where a compactor with no model acts. */
const ourTrigger = (limit: number) => Math.min(0.8 * limit + 4_000, 0.95 * limit);
const UNMASKED_RESULTS = 10;

/** Drops the oldest rounds, just enough to fit, on every step. */
export const slidingWindow = dropOldest("slidingWindow", "Sliding window", { keeps: 1 });

/** Lets the request fill the limit, then drops the oldest rounds until it takes half. */
export const cutToHalf = dropOldest("cutToHalf", "Cut to half when full", { keeps: 0.5 });

/** The same as soon as the compactor would act: at its mark, or at the target if that is lower. */
export const cutAtTrigger = dropOldest("cutAtTrigger", "Cut to half at our trigger", {
  keeps: 0.5,
  isEarly: true,
});

/** Masks all but the last ten tool results, and cuts to half when even that is too much. */
export const maskOldResults = dropOldest("maskOldResults", "Mask all but ten results", {
  keeps: 0.5,
  edit: maskResults,
});

/** Sends the whole history. */
export const noCompaction: Strategy = {
  id: "noCompaction",
  label: "No compaction",
  start: ({ conversation }) => ({
    prepare: async (messages) => ({ request: withMessages(conversation, messages) }),
  }),
};

export const BASELINES = [slidingWindow, cutToHalf, cutAtTrigger, maskOldResults, noCompaction];

interface Rule {
  /** What a cut leaves, as a share of the size that set it off. */
  keeps: number;
  isEarly?: boolean;
  edit?: (entries: readonly Entry[]) => readonly Entry[];
}

// Written with care, so that they are worth beating: they keep what is protected, and whole rounds.
function dropOldest(id: string, label: string, { keeps, isEarly, edit }: Rule): Strategy {
  return {
    id,
    label,
    start({ conversation, size, targetTokens = Infinity }) {
      const { format } = conversation;
      const budget = createBudget({ ...size, format });
      const target = targetTokens === "auto" ? autoTarget(size.model) : targetTokens;
      // Positions in the whole history, so that each step gets the same placeholders and keeps its cache.
      const dropped = new Set<number>();

      async function prepare(messages: readonly unknown[]) {
        const given = readConversation(withMessages(conversation, messages), { format });
        const { conversation: history } = repairConversation(given);
        const entries = edit?.(history.entries) ?? history.entries;
        const isKept = (_: Entry, at: number) => !dropped.has(at);
        const write = () => writeConversation(history, entries.filter(isKept));
        let request = write();
        let { used, limit } = budget.measure(request);
        const trigger = isEarly ? Math.min(target, ourTrigger(limit)) : limit;
        if (used <= trigger) return { request };
        for (const round of droppableSpans(history, dropped)) {
          for (const at of round) dropped.add(at);
          request = write();
          used = budget.measure(request).used;
          if (used <= trigger * keeps) break;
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

function maskResults(entries: readonly Entry[]): Entry[] {
  const content = [{ kind: "text", text: "[Old result omitted]" } as const];
  let left = entries.filter(({ role }) => role === "tool").length;
  return entries.map((entry) => {
    if (entry.role !== "tool" || left-- <= UNMASKED_RESULTS) return entry;
    const parts = entry.parts.map((part) => (part.kind === "result" ? { ...part, content } : part));
    return { ...entry, parts };
  });
}

import type { ModelCall } from "@elbowroom/logs";
import type { Prices } from "../cost/prices.js";
import { addUpCalls, dearestFirst, type Totals } from "../cost/totals.js";
import type { Account } from "./accounts.js";
import type { Grouping } from "./flags.js";

/** The calls that have one day, project, model or agent in common. */
export interface Group extends Totals {
  key: string;
  conversations: number;
}

const KEYS: Record<Grouping, (call: ModelCall, conversation: Account) => string | undefined> = {
  day: ({ atMs }, { file }) => localDate(atMs ?? file.changedAtMs),
  project: (_, { usage }) => usage.cwd,
  model: ({ model }) => model,
  agent: (_, { usage }) => usage.agent,
};

/** Days are in order, and the rest are the dearest first. */
export function groupCalls(
  conversations: readonly Account[],
  by: Grouping,
  prices: Prices,
): Group[] {
  const found = new Map<string, { calls: ModelCall[]; conversations: Set<Account> }>();
  for (const conversation of conversations) {
    for (const call of [conversation, ...conversation.subagents].flatMap(({ calls }) => calls)) {
      const key = KEYS[by](call, conversation) ?? "unknown";
      const group = found.get(key) ?? { calls: [], conversations: new Set() };
      group.calls.push(call);
      group.conversations.add(conversation);
      found.set(key, group);
    }
  }
  return [...found]
    .map(([key, group]) => ({
      key,
      conversations: group.conversations.size,
      ...addUpCalls(group.calls, prices),
    }))
    .sort(by === "day" ? (a, b) => (a.key < b.key ? -1 : 1) : dearestFirst);
}

/** `2026-03-31`, in the user's time zone. */
export function localDate(time: number | string): string {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

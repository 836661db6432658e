import { type Conversation, findCall, type Part, readSettings } from "@elbowroom/messages/entries";
import type { Budget } from "@elbowroom/token-budget";
import { weighEntry } from "@elbowroom/truncator/entries";
import { entryText } from "../input/entry-text.js";
import { oneLine } from "../printable.js";
import { sum } from "../sum.js";

const LARGEST = 5;
const UNUSED = { calls: 0, callTokens: 0, resultTokens: 0, schemaTokens: 0 };

/** Where a conversation's tokens go. `byRole`, `toolSchemas` and `framing` add up to `tokens`. */
export interface Breakdown {
  tokens: number;
  exact: boolean;
  byRole: Record<string, number>;
  toolSchemas: number;
  /** What the provider adds to every request. */
  framing: number;
  /** The costliest first. */
  byTool: ToolUse[];
  largest: { index: number; role: string; tokens: number; preview: string }[];
}

type ToolUse = { name: string } & typeof UNUSED;

export function breakDown(conversation: Conversation, budget: Budget): Breakdown {
  const { request, format, entries } = conversation;
  const count = budget.count(request, { format });
  const countText = (text: string) => budget.countText(text);
  const byRole: Record<string, number> = { system: count.system, user: 0, assistant: 0, tool: 0 };
  const tools = new Map<string, ToolUse>();
  const tool = (name: string) => {
    const use = tools.get(name) ?? { name, ...UNUSED };
    tools.set(name, use);
    return use;
  };

  // One native message can hold results, a summary and the user's words, so its parts share it out.
  const pieces = count.messages.map((): { role: string; at: number; part?: Part }[] => []);
  entries.forEach(({ role, parts, index }, at) => {
    if (parts.length === 0) pieces[index]?.push({ role, at });
    for (const part of parts) pieces[index]?.push({ role, at, part });
  });
  pieces.forEach((message, index) => {
    const shares = shareOut(count.messages[index] ?? 0, message, ({ part }) =>
      weighEntry({ role: "user", index, parts: part ? [part] : [] }, countText),
    );
    for (const [{ role, at, part }, tokens] of shares) {
      byRole[role] = (byRole[role] ?? 0) + tokens;
      if (part?.kind === "call") {
        tool(part.name).calls++;
        tool(part.name).callTokens += tokens;
      } else if (part?.kind === "result") {
        tool(findCall(entries, at)?.name ?? part.name ?? "(no call)").resultTokens += tokens;
      }
    }
  });
  const offered = readSettings(conversation).tools.filter(({ deferred }) => !deferred);
  const schemas = shareOut(count.tools, offered, ({ name, description, parameters }) =>
    countText(JSON.stringify([name, description, parameters])),
  );
  for (const [{ name }, tokens] of schemas) tool(name).schemaTokens += tokens;

  const largest = [...count.messages.entries()]
    .sort(([, a], [, b]) => b - a)
    .slice(0, LARGEST)
    .map(([index, tokens]) => {
      const message = pieces[index] ?? [];
      const parts = message.flatMap(({ part }) => part ?? []);
      const text = entryText({ parts }).slice(0, 2000) || `(${parts[0]?.kind ?? "empty"})`;
      return { index, role: message[0]?.role ?? "", tokens, preview: oneLine(text, 80) };
    });
  const cost = (use: ToolUse) => use.callTokens + use.resultTokens + use.schemaTokens;
  return {
    tokens: count.total,
    exact: count.exact,
    byRole,
    toolSchemas: count.tools,
    framing: count.total - count.tools - sum(Object.values(byRole), Number),
    byTool: [...tools.values()].sort((a, b) => cost(b) - cost(a)),
    largest,
  };
}

/** Splits `total` into whole numbers, in proportion to the items' weights. */
function shareOut<T>(total: number, items: readonly T[], weigh: (item: T) => number) {
  const weights = items.map((item) => (items.length > 1 ? Math.max(1, weigh(item)) : 1));
  let weightLeft = sum(weights, Number);
  let left = total;
  return items.map((item, at) => {
    const weight = weights[at] ?? 0;
    const share = Math.round((left * weight) / weightLeft);
    left -= share;
    weightLeft -= weight;
    return [item, share] as const;
  });
}

// The agent's latest plan or to-do list, from the tools and the Markdown that agents commonly use.
import { type Entry, textOf } from "@elbowroom/messages/entries";
import { asText } from "@elbowroom/messages/internal";
import type { AnsweredCall } from "./calls.js";
import { wordsOf } from "./excerpts.js";

/** A plan, and the message that last changed it. */
export interface Plan {
  message: number;
  text: string;
}

const PLAN_TOOL = /to_?do|(?<![a-z])plan(?![a-z])|checklist/i;
// `create_task` is as often an action in somebody's tracker, which belongs in the ledger.
const TASK_TOOL = /^task_?(create|update)$/i;
const CHECKLIST =
  /^\s*(?:[-*]|\d+\.) \[[ xX~-]\] .*\n\s*(?:[-*]|\d+\.) \[[ xX~-]\] |<proposed_plan>/m;
const ITEM_KEYS = ["content", "step", "subject", "title", "text", "task", "description"];

/** The latest plan, and the calls that wrote it or an earlier one. */
export function findPlan(
  entries: readonly Entry[],
  calls: readonly AnsweredCall[],
): { plan: Plan | undefined; planning: Set<AnsweredCall> } {
  let plan: Plan | undefined;
  const planning = new Set<AnsweredCall>();
  // Some tools change one task at a time.
  const tasks = new Map<string, Record<string, unknown>>();
  for (const call of calls) {
    const { name, input, result, message } = call;
    const isTask = TASK_TOOL.test(name);
    if (!isTask && !PLAN_TOOL.test(name.replace(/([a-z])([A-Z])/g, "$1_$2"))) continue;
    const output = textOf(result.content);
    if (result.isError || /^(?:<tool_use_)?error\b/i.test(output)) continue;
    const args: Record<string, unknown> = typeof input === "string" ? { input } : Object(input);
    if (isTask) {
      const id = String(args.taskId ?? args.id ?? /\d+/.exec(output)?.[0] ?? tasks.size + 1);
      tasks.set(id, { status: "pending", ...tasks.get(id), ...args, id });
    }
    const values = isTask ? [[...tasks.values()]] : Object.values(args);
    const text = [args.plan, ...values].map(textOfPlan).find(Boolean);
    if (!text) continue;
    plan = { message, text };
    planning.add(call);
  }
  const written = entries.findLast(
    ({ role, parts }) => role === "assistant" && CHECKLIST.test(wordsOf(parts)),
  );
  if (written && written.index > (plan?.message ?? -1))
    plan = { message: written.index, text: wordsOf(written.parts) };
  return { plan, planning };
}

function textOfPlan(value: unknown): string {
  if (Array.isArray(value)) return value.map(lineFor).join("\n");
  return typeof value === "string" && value.includes("\n") ? value : "";
}

function lineFor(item: unknown): string {
  const fields = Object(item);
  const words = ITEM_KEYS.map((key) => fields[key]).find((value) => typeof value === "string");
  const status = fields.status ?? ((fields.done ?? fields.completed) ? "done" : "open");
  if (words === undefined) return `- ${asText(item)}`;
  return `- (${asText(status)}) ${fields.id === undefined ? "" : `#${asText(fields.id)} `}${words}`;
}

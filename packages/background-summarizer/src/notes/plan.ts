// The agent's latest plan or to-do list, from the tools and the Markdown that agents commonly use.
import type { Entry } from "@elbowroom/messages/entries";
import type { Activity } from "./activity.js";
import { inputText, wordsOf } from "./excerpts.js";

/** A plan, and the message that last changed it. */
export interface Plan {
  message: number;
  text: string;
}

const PLAN_TOOL = /to_?do|(?<![a-z])plan(?![a-z])|Plan(?![a-z])|checklist/i;
const TASK_TOOL = /task_?(create|update)|(create|update)_?task/i;
const CHECKLIST =
  /^\s*(?:[-*]|\d+\.) \[[ xX~-]\] .*\n\s*(?:[-*]|\d+\.) \[[ xX~-]\] |<proposed_plan>/m;
const ITEM_KEYS = ["content", "step", "subject", "title", "text", "task", "description"];

export function isPlanning({ call }: Activity): boolean {
  return PLAN_TOOL.test(call.name.replace(/([a-z])([A-Z])/g, "$1_$2")) || TASK_TOOL.test(call.name);
}

export function latestPlan(entries: readonly Entry[], activities: readonly Activity[]) {
  let plan: Plan | undefined;
  // Some tools change one task at a time.
  const tasks = new Map<string, Record<string, unknown>>();
  for (const activity of activities) {
    const { call, args, output, message, error } = activity;
    if (error !== undefined || !isPlanning(activity)) continue;
    if (TASK_TOOL.test(call.name)) {
      const id = String(args.taskId ?? args.id ?? /\d+/.exec(output)?.[0] ?? tasks.size + 1);
      tasks.set(id, { status: "pending", ...tasks.get(id), ...args, id });
    }
    const values = TASK_TOOL.test(call.name) ? [[...tasks.values()]] : Object.values(args);
    const text = [args.plan, ...values].map(textOfPlan).find(Boolean);
    if (text) plan = { message, text };
  }
  const written = entries.findLast(
    ({ role, parts }) => role === "assistant" && CHECKLIST.test(wordsOf(parts)),
  );
  const isNewer = written && written.index > (plan?.message ?? -1);
  return isNewer ? { message: written.index, text: wordsOf(written.parts) } : plan;
}

function textOfPlan(value: unknown): string {
  if (Array.isArray(value)) return value.map(lineFor).join("\n");
  return typeof value === "string" && value.includes("\n") ? value : "";
}

function lineFor(item: unknown): string {
  const fields = Object(item);
  const words = ITEM_KEYS.map((key) => fields[key]).find((value) => typeof value === "string");
  const status = fields.status ?? ((fields.done ?? fields.completed) ? "done" : "open");
  if (words === undefined) return `- ${inputText(item)}`;
  return `- (${inputText(status)}) ${fields.id === undefined ? "" : `#${inputText(fields.id)} `}${words}`;
}

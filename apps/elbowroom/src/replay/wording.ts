import type { Attempt, Report } from "@elbowroom/background-summarizer";
import { plural } from "../plural.js";
import { formatCount } from "../style.js";
import type { Fault } from "./measures/broken-requests.js";
import type { ReplayResult } from "./result.js";
import type { Measures, Run } from "./run-strategy.js";

// The terminal and the page say the same things, in the words that stand here.

export const FAULTS: Record<Fault, string> = {
  invalid: "invalid",
  overBudget: "over the limit",
  lostSystem: "lost a system message",
  lostTask: "lost the task",
  lostLatestUser: "lost the latest user message",
};

export const COLUMNS: { title: string; show(measures: Measures): string }[] = [
  { title: "Broken requests", show: (m) => formatCount(m.brokenRequests) },
  { title: "Blocked time", show: (m) => seconds(m.blockedMs) },
  { title: "Input cost", show: (m) => shortCount(m.inputCost) },
  { title: "Needed-fact recall", show: (m) => m.neededFactRecall?.toFixed(3) ?? "n/a" },
  { title: "User messages", show: (m) => percent(m.userMessagesVisible) },
];

export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`;
}

export function shortCount(count: number): string {
  if (count >= 999_500) return `${(count / 1e6).toFixed(2)} M`;
  return count >= 10_000 ? `${(count / 1e3).toFixed(1)} k` : formatCount(count);
}

export function percent(share: number | null): string {
  return share === null ? "n/a" : `${Math.round(share * 100)}%`;
}

/** A summary that was given up because it was no longer wanted did not fail. */
export function isFailure({ outcome }: Attempt): boolean {
  return outcome !== "success" && outcome !== "cancelled";
}

/** The conditions of a replay, as label and value. */
export function describeSetup(result: ReplayResult): [string, string][] {
  const { steps, format, model, window, limit, failSummaries } = result;
  const summarizer = [
    result.summarizer,
    failSummaries > 0 && `${percent(failSummaries)} simulated failures`,
    !result.background && "foreground only",
  ];
  return [
    ["Conversation", [plural(steps, "step"), format, model].filter(Boolean).join(", ")],
    ["Window", `${formatCount(window)} tokens, of which ${formatCount(limit)} for input`],
    ["Model", `recorded replies, a simulated ${result.stepMs / 1000} s each`],
    ["Summarizer", summarizer.filter(Boolean).join(", ")],
  ];
}

/** What the compactor did, in one sentence. */
export function describeWork({ compactions, timeline }: ReplayResult): string {
  const times = (action: Report["actions"][number]) =>
    compactions.filter(({ actions }) => actions.includes(action)).length;
  const failures = timeline.flatMap(({ attempts }) => attempts.filter(isFailure)).length;
  if (compactions.length + failures === 0) return "Nothing was compacted.";
  return `${[
    plural(times("clip"), "clip"),
    plural(times("mask"), "mask"),
    plural(times("summary"), "summary", "summaries"),
    plural(times("cut"), "cut"),
    plural(failures, "failed summary", "failed summaries"),
  ].join(", ")}.`;
}

/** Why a run's requests were broken, a line for each kind of fault. */
export function describeFaults({ label, steps }: Run): string[] {
  return Object.entries(FAULTS).flatMap(([fault, words]) => {
    const has = ({ faults }: Run["steps"][number]) => faults.includes(fault as Fault);
    const count = steps.filter(has).length;
    const first = steps.findIndex(has) + 1;
    return count ? [`${label}: ${words} on ${plural(count, "step")}, first at step ${first}.`] : [];
  });
}

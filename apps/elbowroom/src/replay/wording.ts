import type { Attempt, Report } from "@elbowroom/background-summarizer";
import { formatCount, formatUsd, percent, plural, ratio, seconds } from "../format.js";
import type { Fault } from "./measures/broken-requests.js";
import type { Fact } from "./measures/facts.js";
import type { ReplayResult, Score } from "./result.js";
import type { StepResult, StrategyRun } from "./run-strategy.js";

// The terminal and the page say the same things, in the words that stand here.

export const FAULTS: Record<Fault, string> = {
  invalid: "invalid",
  overBudget: "over the limit",
  lostSystem: "lost a system message",
  lostTask: "lost the task",
  lostLatestUser: "lost the latest user message",
};

/** A measure, and whether its value is one to be alarmed by. */
export interface MeasureWording {
  title: string;
  show(score: Score): string;
  isAlarming?(score: Score): boolean;
  needsProbes?: boolean;
}

export const MEASURES = {
  refused: {
    title: "Refused requests",
    show: (m) => formatCount(m.refusedRequests),
    isAlarming: (m) => m.refusedRequests > 0,
  },
  lacking: {
    title: "Lacking a message",
    show: (m) => formatCount(m.brokenRequests - m.refusedRequests),
    isAlarming: (m) => m.brokenRequests > m.refusedRequests,
  },
  lines: { title: "Quoted lines", show: (m) => ratio(m.quotedLinesVisible) },
  misses: { title: "Misses", show: (m) => formatCount(m.misses) },
  actions: { title: "Actions in view", show: (m) => ratio(m.actionsVisible) },
  facts: { title: "Facts kept", show: (m) => ratio(m.factsKept), needsProbes: true },
  asked: { title: "Facts when asked", show: (m) => ratio(m.factsWhenAsked), needsProbes: true },
  users: { title: "User messages", show: (m) => percent(m.userMessagesVisible) },
  bill: { title: "Bill", show: (m) => ratio(m.billShare) },
  usd: { title: "In dollars", show: (m) => formatUsd(m.usd) },
  blocked: { title: "Blocked time", show: (m) => seconds(m.blockedMs) },
} satisfies Record<string, MeasureWording>;

export function measuresOf({ facts }: ReplayResult): MeasureWording[] {
  const all = Object.values<MeasureWording>(MEASURES);
  return all.filter(({ needsProbes }) => facts.length > 0 || !needsProbes);
}

/** What the measures mean, for this replay. */
export function explainMeasures(result: ReplayResult): string[] {
  const { quotingSteps, unloggedTokens, cacheTtlMs, waitedMs, computeMs } = result;
  const unlogged = `The bill counts ${plural(unloggedTokens, "token")} a step that the file leaves out.`;
  return [
    "Lacking a message: accepted, but without the task, the latest turn or the prompt.",
    "Quoted lines: of those that the next reply repeats, the share in view.",
    `Misses: of ${plural(quotingSteps, "step")} that quote lines, those that see under 75% of them.`,
    "Actions in view: of the calls that may have changed something, over all steps.",
    result.facts.length > 0
      ? "Facts: those of the probes that a request holds, unasked and once asked."
      : "Facts are not measured: give --probes.",
    "User messages: the share that a request still shows whole.",
    "Bill: input, summaries and a reread for each miss, as a share of never compacting.",
    `Dollars are list prices, with a cache that lasts ${plural(cacheTtlMs / 60_000, "minute")}.`,
    ...(unloggedTokens > 0 ? [unlogged] : []),
    `Blocked time: ${seconds(waitedMs)} of simulated waiting and ${seconds(computeMs)} of computing.`,
    "A replay is not a live run, and none of these measures is task success.",
  ];
}

/** A summary that was given up because it was no longer wanted did not fail. */
export function isFailure({ outcome }: Attempt): boolean {
  return outcome !== "success" && outcome !== "cancelled";
}

/** The conditions of a replay, as label and value. */
export function describeSetup(result: ReplayResult): (readonly [string, string])[] {
  const { steps, format, model, window, limit, target, failSummaries } = result;
  const pace = result.realTimes
    ? "at their real times"
    : `a simulated ${result.stepMs / 1000} s each`;
  const summarizer = [
    result.summarizer,
    failSummaries > 0 && `${percent(failSummaries)} simulated failures`,
    !result.background && "foreground only",
  ];
  return [
    ["Conversation", [plural(steps, "step"), format, model].filter(Boolean).join(", ")],
    ["Window", `${formatCount(window)} tokens, of which ${formatCount(limit)} for input`],
    ...(target ? [["Target", target === "auto" ? target : plural(target, "token")] as const] : []),
    ["Model", `recorded replies, ${pace}`],
    ["Summarizer", summarizer.filter(Boolean).join(", ")],
  ];
}

/** What the compactor did, in one sentence. */
export function describeWork({ compactions, lookUps, timeline }: ReplayResult): string {
  const times = (action: Report["actions"][number]) =>
    compactions.filter(({ actions }) => actions.includes(action)).length;
  const failures = timeline.flatMap(({ attempts }) => attempts.filter(isFailure)).length;
  if (compactions.length + failures === 0) return "Nothing was compacted.";
  return `${[
    plural(times("clip"), "clip"),
    plural(times("mask"), "mask"),
    plural(times("summary"), "summary", "summaries"),
    plural(times("cut"), "cut"),
    plural(lookUps.length, "look-up"),
    plural(failures, "failed summary", "failed summaries"),
  ].join(", ")}.`;
}

/** Why a run's requests were broken, a line for each kind of fault. */
export function describeFaults({ label, steps }: StrategyRun): string[] {
  return Object.entries(FAULTS).flatMap(([fault, words]) => {
    const has = ({ faults }: StepResult) => faults.includes(fault as Fault);
    const count = steps.filter(has).length;
    const first = steps.findIndex(has) + 1;
    return count ? [`${label}: ${words} on ${plural(count, "step")}, first at step ${first}.`] : [];
  });
}

/** Each kind of thing that was forgotten, with a line for each one. */
export function listLosses({ actions, forgottenActions, facts }: ReplayResult) {
  const loss = (lines: string[], what: string) => ({
    heading: `Of ${what}: ${formatCount(lines.length)}`,
    lines,
  });
  const told = ({ question, answer }: Fact) => (answer ? `${question} → ${answer}` : question);
  const undone = forgottenActions.map(
    (one) => `message ${one.index}: ${one.name} ${one.arguments}`,
  );
  const unkept = facts.filter(({ kept, whenAsked }) => kept < 1 && whenAsked).map(told);
  const lost = facts.filter(({ whenAsked }) => !whenAsked).map(told);
  return [
    loss(undone, `${plural(actions, "action")}, no longer in view at the last step`),
    loss(unkept, `${plural(facts.length, "fact")}, not always in view, but there when asked for`),
    loss(lost, `${plural(facts.length, "fact")}, not in view even when asked for`),
  ].slice(0, facts.length > 0 ? undefined : 1);
}

import type { FormatName } from "@elbowroom/messages";
import { createProgress } from "../progress.js";
import { type Fact, type FactShares, measureFacts, shareOfFacts } from "./measures/facts.js";
import type { Probes } from "./probes.js";
import type { ReplayInput } from "./replay-input.js";
import { type Measures, runStrategy, type StrategyRun } from "./run-strategy.js";
import { noCompaction } from "./strategies/baselines.js";
import type { Strategy } from "./strategies/strategy.js";
import { WorkDone } from "./work-done.js";

/** A strategy's measures, with its bill as a share of that for never compacting. */
export interface Score extends Measures, FactShares {
  billShare: number;
}

export interface ScoredRun extends StrategyRun {
  measures: Score;
  /** Empty with no probes. */
  facts: Fact[];
}

/** All that a replay found. This is what `--json` prints; the measures at the top are Elbowroom's. */
export interface ReplayResult
  extends Score,
    Pick<WorkDone, "compactions" | "lookUps">,
    Pick<ScoredRun, "facts" | "forgottenActions"> {
  file: string;
  format: FormatName;
  model: string | null;
  steps: number;
  window: number;
  limit: number;
  target: number | "auto" | null;
  summarizer: string;
  failSummaries: number;
  background: boolean;
  stepMs: number;
  /** Whether the steps came at the times that the file gives. */
  realTimes: boolean;
  cacheTtlMs: number;
  /** The part of the first request that the file leaves out. The bill counts it at every step. */
  unloggedTokens: number;
  baselines: Record<string, Score>;
  timeline: StrategyRun["steps"];
  notes: string[];
  warnings: string[];
}

/** Runs each strategy, and keeps what the compactor among them did. */
export async function score(
  input: ReplayInput,
  strategies: Strategy[],
  probes: Probes | undefined,
) {
  // Every bill is given as a share of that for never compacting, so that always runs.
  const all = new Set([...strategies, noCompaction]);
  const progress = createProgress(input.steps.length * all.size);
  const work = new WorkDone();
  const found: (StrategyRun & { facts: Fact[] })[] = [];
  try {
    for (const strategy of all) {
      const run = await runStrategy(input, strategy, (played, at) => {
        work.add(at + 1, played);
        progress.advance(strategy.label);
      });
      const isProbed = probes && strategies.includes(strategy);
      found.push({ ...run, facts: isProbed ? await measureFacts(input, strategy, probes) : [] });
    }
  } finally {
    progress.clear();
  }
  const fullBill = found.at(-1)?.measures.bill ?? 0;
  const runs = found.slice(0, strategies.length).map((run): ScoredRun => {
    const billShare = run.measures.bill / fullBill;
    return { ...run, measures: { ...run.measures, ...shareOfFacts(run.facts), billShare } };
  });
  return { runs, work };
}

import type { FormatName } from "@elbowroom/messages";
import type { Fact, FactShares } from "./measures/facts.js";
import type { Measures, StrategyRun } from "./run-strategy.js";
import type { WorkDone } from "./work-done.js";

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

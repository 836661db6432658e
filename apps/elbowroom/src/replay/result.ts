import type { FormatName } from "@elbowroom/messages";
import type { Compaction } from "./compactions.js";
import type { LookUp } from "./look-ups.js";
import type { Fact, FactShares } from "./measures/facts.js";
import type { Measures, Run } from "./run-strategy.js";

/** A strategy's measures, with its bill as a share of that for never compacting. */
export interface Score extends Measures, FactShares {
  billShare: number;
}

/** All that a replay found. This is what `--json` prints; the measures at the top are Elbowroom's. */
export interface ReplayResult extends Score {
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
  compactions: Compaction[];
  lookUps: LookUp[];
  forgottenActions: Run["forgottenActions"];
  /** Empty with no probes. */
  facts: Fact[];
  timeline: Run["steps"];
  notes: string[];
  warnings: string[];
}

/** A run, scored. */
export interface ScoredRun extends Run {
  measures: Score;
}

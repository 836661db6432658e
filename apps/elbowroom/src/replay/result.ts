import type { FormatName } from "@elbowroom/messages";
import type { Compaction } from "./compactions.js";
import type { Measures, Run } from "./run-strategy.js";

/** All that a replay found. This is what `--json` prints; the measures at the top are Elbowroom's. */
export interface ReplayResult extends Measures {
  file: string;
  format: FormatName;
  model: string | null;
  steps: number;
  window: number;
  limit: number;
  summarizer: string;
  failSummaries: number;
  background: boolean;
  stepMs: number;
  baselines: Record<string, Measures>;
  compactions: Compaction[];
  timeline: Run["steps"];
  notes: string[];
  warnings: string[];
}

import type { Caller } from "./checkpoints/guarded-store.js";
import type { Attempt } from "./events.js";
import type { RequestMeter } from "./limits/meter.js";
import type { Config } from "./options.js";
import type { Goals } from "./plan/thresholds.js";
import type { Summarize } from "./summaries/summarize.js";

/** What one call of `prepare` was asked, and where its attempts go for the report. */
export interface Call extends Caller {
  readonly config: Config;
  readonly conversationId: string;
  readonly startedAt: number;
  readonly summarize: Summarize | undefined;
  readonly summarizerMeter: () => RequestMeter;
  readonly cause: Goals["cause"];
  readonly focus: string | undefined;
  readonly goals: Goals;
  readonly attempts: Attempt[];
}

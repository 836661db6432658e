import type { Gauge } from "./budgets.js";
import type { Caller } from "./checkpoints/guarded-store.js";
import type { Attempt } from "./events.js";
import type { Config } from "./options.js";
import type { Summarize } from "./summarize/summarize.js";

/** One call of `prepare`, as the ladder sees it. */
export interface Call extends Caller {
  readonly config: Config;
  readonly summarize: Summarize | undefined;
  readonly summarizerGauge: () => Gauge;
  /** Why it must compact now, if that is not just its size. */
  readonly cause: "overflow" | "manual" | undefined;
  readonly focus: string | undefined;
  /** These are filled in on the way, for the report. */
  readonly attempts: Attempt[];
  waitedMs: number;
  summarizingElsewhere: boolean;
}

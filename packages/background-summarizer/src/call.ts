import type { Conversation } from "@elbowroom/messages/entries";
import type { StoreCaller } from "./checkpoints/guarded-store.js";
import type { Attempt } from "./events.js";
import type { BudgetKey } from "./limits/meter.js";
import type { Listeners } from "./listeners.js";
import type { CallOptions, Config } from "./options.js";
import type { Goals } from "./plan/thresholds.js";
import type { Summarize } from "./summaries/summarize.js";

/** A request that has been read, with the options of its call. `run` may prepare it several times. */
export interface ReadRequest<Request = unknown> extends Listeners {
  readonly conversation: Conversation<Request>;
  readonly conversationId: string;
  readonly budgetKey: BudgetKey;
  /** The name under which the request offers the `recall` tool, if it does. */
  readonly recallName: string | undefined;
  readonly options: CallOptions;
  readonly config: Config;
}

/** One preparation of a request. */
export interface Preparation extends ReadRequest, StoreCaller {
  readonly startedAt: number;
  readonly goals: Goals;
  readonly summarize: Summarize | undefined;
  /** Its tries at a summary, for the report. */
  readonly attempts: Attempt[];
}

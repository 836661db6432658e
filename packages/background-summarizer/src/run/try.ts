import type { Budgets } from "../limits/budgets.js";
import type { TryOptions } from "../limits/meter.js";
import type { Planned, ReadRequest } from "../prepare.js";

/** A request to send, and how it was prepared. */
export interface Try<Request> extends Planned<Request> {
  tryOptions: TryOptions;
  /** Its output limit, where that is lower than the caller's. */
  outputTokens?: number;
  /** For a request that goes as it came: what to send if it is refused as invalid. */
  repaired?: Try<Request>;
}

/** What all the tries of one `run` share. */
export interface RunContext<Request = unknown> extends ReadRequest<Request> {
  budgets: Budgets;
  /** Once for each conversation, since an agent would meet the same warning on every step. */
  warn(code: string, message: string): void;
}

import type { TryOptions } from "../limits/meter.js";
import type { Planned } from "../prepare.js";

/** A request to send, and how it was prepared. */
export interface Try<Request> extends Planned<Request> {
  tryOptions: TryOptions;
  /** Its output limit, where that is lower than the caller's. */
  outputTokens?: number;
  /** For a request that goes as it came: what to send if it is refused as invalid. */
  repaired?: Try<Request>;
}

import type { Store } from "@elbowroom/background-summarizer";
import type { ServiceFlags } from "../flags.js";
import type { Log } from "../log.js";
import type { Metrics } from "../metrics.js";

/** What the main thread does for the lane, so that there is one store, one log and one count. */
export type MainSide = Store & Pick<Metrics, "record" | "countCacheBreak"> & { log: Log };

export interface LaneSide {
  /** Gives the URL to put before each upstream URL. */
  start(flags: ServiceFlags): Promise<string>;
  idle(): Promise<void>;
}

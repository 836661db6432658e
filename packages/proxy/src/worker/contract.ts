import type { Store } from "@elbowroom/background-summarizer";
import type { Log } from "../monitoring/log.js";
import type { Metrics } from "../monitoring/metrics.js";
import type { Settings } from "../service/settings.js";

/** What the main thread does for the worker, so that there is one store, one log and one count. */
export type MainSide = Store & Pick<Metrics, "record" | "countCacheBreak"> & { log: Log };

export interface WorkerSide {
  /** Gives the URL to put before each upstream URL. */
  start(settings: Settings): Promise<string>;
  idle(): Promise<void>;
}

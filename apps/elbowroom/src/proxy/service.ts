import { CacheBreaks } from "./cache-breaks/cache-breaks.js";
import type { Call } from "./call.js";
import { createForwarder, type ForwardOptions } from "./forward.js";
import { createHandler, type HandlerParts } from "./handle.js";
import { type Log, logEvent } from "./log.js";
import type { Metrics } from "./metrics.js";

type Parts = Omit<HandlerParts, "forward"> &
  Pick<ForwardOptions, "send" | "forbidsOwnCalls"> & {
    metrics: Pick<Metrics, "record" | "countCacheBreak">;
    /** Serves the calls that it takes in place of this service. */
    lane?: { takes(call: Call): boolean; forward(call: Call): Promise<Response> };
  };

/** The proxy without its port: what `proxy` and `run` both serve. */
export function createService(parts: Parts) {
  const { flags, storage, metrics, lane } = parts;
  const log: Log = flags.observe
    ? (event, fields) => parts.log(event, { observed: true, ...fields })
    : parts.log;
  const cacheBreaks = new CacheBreaks((found) => {
    metrics.countCacheBreak();
    log("cacheBreak", { ...found });
  });
  const { forward, idle, close } = createForwarder({
    ...parts,
    store: storage.store,
    onEvent(event) {
      metrics.record(event);
      logEvent(event, log);
    },
    onPrepared: (call) => void cacheBreaks.check(call, flags.observe),
  });
  const handle = createHandler({
    ...parts,
    forward: (call) => (lane?.takes(call) ? lane.forward(call) : forward(call)),
  });
  return { handle, idle, close };
}

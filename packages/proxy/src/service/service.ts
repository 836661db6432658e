import { CacheBreaks } from "../cache-breaks/cache-breaks.js";
import { type Log, logEvent } from "../monitoring/log.js";
import type { Metrics } from "../monitoring/metrics.js";
import type { Forward, Intercept, ProxyCall } from "./call.js";
import { createForwarder, type ForwardOptions } from "./forward.js";
import { createHandler, type HandlerParts } from "./handle.js";

type Parts = Omit<HandlerParts, "forward"> &
  Pick<ForwardOptions, "send"> & {
    metrics: Pick<Metrics, "record" | "countCacheBreak">;
    intercept?: Intercept | undefined;
    /** Serves the calls that it takes in place of this service. */
    worker?:
      | {
          takes(call: ProxyCall, values: number): boolean;
          forward(call: ProxyCall): Promise<Response>;
        }
      | undefined;
  };

/** The proxy without its port. Each thread has one. */
export function createService(parts: Parts) {
  const { settings, storage, metrics, worker, intercept } = parts;
  const log: Log = settings.observe
    ? (event, fields) => parts.log(event, { observed: true, ...fields })
    : parts.log;
  const cacheBreaks = new CacheBreaks((found) => {
    metrics.countCacheBreak();
    log("cacheBreak", { ...found });
  });
  const forwarder = createForwarder({
    ...parts,
    store: storage.store,
    onEvent(event) {
      metrics.record(event);
      logEvent(event, log);
    },
  });
  async function forward(call: ProxyCall, options?: Parameters<Forward>[0]): Promise<Response> {
    const reply = await forwarder.forward(call, options);
    // Only the log waits for this, so the reply goes first.
    setImmediate(() => cacheBreaks.check(call, settings.observe));
    return reply;
  }
  const handle = createHandler({
    ...parts,
    forward(call, values) {
      if (intercept) return intercept(call, (options) => forward(call, options));
      return worker?.takes(call, values) ? worker.forward(call) : forward(call);
    },
  });
  return { handle, idle: forwarder.idle, close: forwarder.close };
}

import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Store } from "@elbowroom/background-summarizer";
import { listen } from "./http/listen.js";
import { refusingForeignPages } from "./http/origin.js";
import { connectUpstream, type HttpAgentFor } from "./http/upstream.js";
import { routeTo } from "./http/upstream-url.js";
import { createLog, type LogEntry } from "./monitoring/log.js";
import { createMetrics } from "./monitoring/metrics.js";
import type { Intercept } from "./service/call.js";
import { createService } from "./service/service.js";
import { readSettings, type ServiceOptions } from "./service/settings.js";
import { openStore } from "./store/open-store.js";
import { createWorkerClient } from "./worker/worker-client.js";

/** Options of `startProxy`. Only `upstream` is needed. */
export interface ProxyOptions extends ServiceOptions {
  /** The provider's URL, or a function that gives each request's, or `undefined` for a 404. */
  upstream: string | ((request: IncomingMessage) => URL | undefined);
  /** Default: 127.0.0.1. */
  host?: string | undefined;
  /** Default: 0, which picks a free one. */
  port?: number | undefined;
  /** For checkpoints: `"memory"`, which is the default, a directory, a Redis URL or a store. */
  store?: string | Store | undefined;
  /** Web pages that may use the proxy, such as `http://localhost:3000`. Default: none. */
  allowOrigins?: readonly string[] | undefined;
  /** Takes each compaction, summary, warning and failure. */
  onLog?: ((entry: LogEntry) => void) | undefined;
  /** Sees every call and its reply. With it, no request is served on a second thread. */
  intercept?: Intercept | undefined;
  /** For a network with a proxy of its own. With it, no request is served on a second thread. */
  httpAgent?: HttpAgentFor | undefined;
}

/** A proxy that is listening. */
export interface RunningProxy {
  /** The base URL to give to clients. */
  readonly url: string;
  /** How many calls are being answered. */
  readonly openCalls: number;
  /**
   * Stops it. Open calls and summaries get `drainMs` to finish, by default none, or less if
   * `signal` is aborted. Gives the number of calls that were cut off.
   */
  close(options?: { drainMs?: number; signal?: AbortSignal }): Promise<{ cutOff: number }>;
}

/**
 * Starts an HTTP server that keeps each request inside its model's window, and forwards it.
 * Throws `INVALID_INPUT` for an option that cannot be used.
 *
 * @example const { url } = await startProxy({ upstream: "https://api.anthropic.com" })
 */
export async function startProxy(options: ProxyOptions): Promise<RunningProxy> {
  const { upstream, store, allowOrigins = [], onLog, intercept, httpAgent, ...others } = options;
  const { host = "127.0.0.1", port = 0, ...serviceOptions } = others;
  const settings = readSettings(serviceOptions);
  const route = typeof upstream === "function" ? upstream : routeByPath(routeTo(upstream));
  const log = createLog(onLog);
  // What is only observed must not leave checkpoints for a real proxy to use.
  const place = settings.observe ? "memory" : (store ?? "memory");
  const storage = await openStore(place, log);
  const metrics = createMetrics();
  const connection = connectUpstream(httpAgent);
  const program = new URL("./proxy-worker.js", import.meta.url);
  // A function cannot be handed to another thread.
  const worker =
    intercept || httpAgent
      ? undefined
      : createWorkerClient(program, settings, { store: storage.store, metrics, log });

  async function release(): Promise<void> {
    await worker?.close();
    connection.close();
    storage.close();
  }

  try {
    const isWelcome = refusingForeignPages(host, allowOrigins);
    const parts = { settings, storage, log, metrics, worker, intercept, isWelcome, route };
    const service = createService({ ...parts, send: connection.fetch });
    const { url, drain } = await listen({ host, port }, service.handle, log);
    return {
      url,
      get openCalls() {
        return drain.openCalls;
      },
      async close({ drainMs = 0, signal } = {}) {
        const deadline = sleep(drainMs, undefined, { ref: false, signal }).catch(() => {});
        // A summary has been paid for, and is of use to the next process if the store outlives this one.
        const cutOff = await drain.finish(deadline, async () => {
          if (place !== "memory") await Promise.all([service.idle(), worker?.idle()]);
        });
        await service.close();
        await release();
        return { cutOff };
      },
    };
  } catch (error) {
    await release();
    throw error;
  }
}

function routeByPath(urlOf: (path: string) => URL) {
  return ({ url = "/" }: IncomingMessage): URL => urlOf(url);
}

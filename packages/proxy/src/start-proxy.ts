import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { Store } from "@elbowroom/background-summarizer";
import type { Forward, Intercept } from "./calls/call.js";
import { createForwarder } from "./calls/forward.js";
import { callReader } from "./calls/read-call.js";
import { listen } from "./http/listen.js";
import { originCheck } from "./http/origin.js";
import { ProxyError } from "./http/proxy-error.js";
import type { RequestHandler } from "./http/respond.js";
import type { HttpAgentFor } from "./http/upstream.js";
import { routeTo } from "./http/upstream-url.js";
import type { Log, LogEntry } from "./monitoring/log.js";
import { createMetrics } from "./monitoring/metrics.js";
import { readSettings, type ServiceOptions } from "./settings.js";
import { openStore } from "./store/open-store.js";
import { createWorkerClient } from "./worker-client.js";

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
  const {
    upstream,
    store: named,
    allowOrigins = [],
    onLog,
    intercept,
    httpAgent,
    ...others
  } = options;
  const { host = "127.0.0.1", port = 0, ...serviceOptions } = others;
  const settings = readSettings(serviceOptions);
  const route = typeof upstream === "function" ? upstream : routeByPath(routeTo(upstream));
  const checkOrigin = originCheck(host, allowOrigins);
  const readCall = callReader(settings);
  const metrics = createMetrics();
  const log: Log = (event, fields) => {
    metrics.count(event, fields);
    onLog?.({ time: new Date().toISOString(), event, ...fields });
  };
  // What is only observed must not leave checkpoints for a real proxy to use.
  const place = settings.observe ? "memory" : (named ?? "memory");
  const storage = await openStore(place, log);

  try {
    const forwarder = createForwarder(settings, storage.store, log, httpAgent);
    // A function cannot be handed to another thread.
    const worker =
      intercept || httpAgent ? undefined : createWorkerClient(settings, storage.store, log);

    const answer: RequestHandler = async (request, response, left) => {
      const path = /^(?:GET|HEAD)$/.test(`${request.method}`) && request.url?.split("?")[0];
      if (path !== "/healthz" && path !== "/metrics") metrics.watch(response);
      checkOrigin(request);
      if (path === "/healthz") return Response.json({ status: "ok", store: await storage.state() });
      if (path === "/metrics") return metrics.reply();
      if (/\bwebsocket\b/i.test(request.headers.upgrade ?? "")) {
        throw new ProxyError(426, "WebSockets are not forwarded. Send the request over HTTP.");
      }
      const { call, isHeavy } = await readCall(request, response, route(request), left);
      const forward: Forward = (given) => forwarder.forward(call, given);
      if (intercept) return intercept(call, forward);
      return worker && isHeavy ? worker.forward(call) : forward();
    };
    const server = await listen(host, port, answer, log);

    return {
      url: server.url,
      get openCalls() {
        return server.openCalls.size;
      },
      async close({ drainMs = 0, signal } = {}) {
        const deadline = sleep(drainMs, undefined, { ref: false, signal }).catch(() => {});
        const finished = server.drain().then(async () => {
          // A summary has been paid for, and is of use to the next process if the store outlives this one.
          if (place !== "memory") await Promise.all([forwarder.idle(), worker?.idle()]);
        });
        await Promise.race([finished, deadline]);
        const cutOff = server.openCalls.size;
        server.cutOff();
        await Promise.all([forwarder.close(), worker?.close()]);
        storage.close();
        return { cutOff };
      },
    };
  } catch (error) {
    storage.close();
    throw error;
  }
}

function routeByPath(urlOf: (path: string) => URL) {
  return ({ url = "/" }: IncomingMessage): URL => urlOf(url);
}

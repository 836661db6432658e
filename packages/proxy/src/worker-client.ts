import { existsSync } from "node:fs";
import { Worker } from "node:worker_threads";
import type { Store } from "@elbowroom/background-summarizer";
import { createBirpc } from "birpc";
import { ProxyError } from "../http/proxy-error.js";
import { connectUpstream } from "../http/upstream.js";
import type { Log } from "../monitoring/log.js";
import type { Metrics } from "../monitoring/metrics.js";
import type { ProxyCall } from "../service/call.js";
import type { Settings } from "../service/settings.js";
import type { MainSide, WorkerSide } from "./contract.js";

/** Up to these, a history that was never seen takes about a tenth of a second. */
const MAX_LIGHT = { bytes: 640 * 1024, values: 8_000 };

/**
 * Serves heavy requests on a thread of their own, which starts with the first of them. Parsing,
 * hashing and counting one takes seconds, and much of that cannot be paused. The two threads are
 * like two replicas on one store, so a conversation that grows heavy keeps its checkpoints.
 */
export function createWorkerClient(
  program: URL,
  settings: Settings,
  parts: { store: Store; metrics: Metrics; log: Log },
) {
  // A bundler that was not told of the file leaves it out. All is then served by the main thread.
  if (!existsSync(program)) return undefined;
  const { store, metrics, log } = parts;
  const main: MainSide = {
    get: (...given) => store.get(...given),
    add: (...given) => store.add(...given),
    delete: (...given) => store.delete(...given),
    record: metrics.record,
    countCacheBreak: metrics.countCacheBreak,
    log,
  };
  const connection = connectUpstream();
  let running: ReturnType<typeof start> | undefined;

  function start() {
    const worker = new Worker(program);
    const remote = createBirpc<WorkerSide, MainSide>(main, {
      post: (message) => worker.postMessage(message),
      on: (receive) => void worker.on("message", receive),
      timeout: -1,
    });
    worker.on("online", () => log("workerStarted", {}));
    worker.on("error", (error: NodeJS.ErrnoException) =>
      log("workerFailed", { code: error.code ?? error.name }),
    );
    worker.on("exit", () => {
      running = undefined;
      remote.$close();
    });
    return { worker, remote, url: remote.start(settings) };
  }

  return {
    takes: ({ body }: ProxyCall, values: number): boolean =>
      values > MAX_LIGHT.values || (values > 0 && body.length > MAX_LIGHT.bytes),

    async forward({ url, method, headers, body, signal }: ProxyCall): Promise<Response> {
      running ??= start();
      try {
        return await connection.fetch((await running.url) + url.href, {
          method,
          headers,
          body,
          signal,
        });
      } catch (error) {
        if (signal.aborted) throw error;
        throw new ProxyError(503, "large requests have used up the proxy's memory. Try again.");
      }
    },

    idle: async () => running?.remote.idle().catch(() => {}),

    async close(): Promise<void> {
      connection.close();
      await running?.worker.terminate();
    },
  };
}

import { existsSync } from "node:fs";
import { Worker } from "node:worker_threads";
import type { Store } from "@elbowroom/background-summarizer";
import { createBirpc } from "birpc";
import type { ProxyCall } from "./calls/call.js";
import { ProxyError } from "./http/proxy-error.js";
import { connectUpstream } from "./http/upstream.js";
import type { Log } from "./monitoring/log.js";
import type { ProxySettings } from "./settings.js";

/** What the main thread does for the worker, so that there is one store and one log. */
export type MainSide = Store & { log: Log };

export interface WorkerSide {
  /** Gives the URL to put before each upstream URL. */
  start(): Promise<string>;
  idle(): Promise<void>;
}

/**
 * Serves heavy requests on a thread of their own, which starts with the first of them. Parsing,
 * hashing and counting one takes seconds, and much of that cannot be paused. The two threads are
 * like two replicas on one store, so a conversation that grows heavy keeps its checkpoints.
 */
export function createWorkerClient(settings: ProxySettings, store: Store, log: Log) {
  const program = new URL("./proxy-worker.js", import.meta.url);
  // A bundler that was not told of the file leaves it out. All is then served by the main thread.
  if (!existsSync(program)) return undefined;
  const main: MainSide = {
    get: (...given) => store.get(...given),
    add: (...given) => store.add(...given),
    delete: (...given) => store.delete(...given),
    log,
  };
  const connection = connectUpstream();
  let running: ReturnType<typeof start> | undefined;

  function start() {
    const worker = new Worker(program, { workerData: settings });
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
    return { worker, remote, url: remote.start() };
  }

  return {
    async forward({ url, ...init }: ProxyCall): Promise<Response> {
      running ??= start();
      try {
        return await connection.fetch((await running.url) + url.href, init);
      } catch (error) {
        if (init.signal.aborted) throw error;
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

import { Worker } from "node:worker_threads";
import { createBirpc } from "birpc";
import type { Call } from "../call.js";
import type { ServiceFlags } from "../flags.js";
import { ProxyError } from "../proxy-error.js";
import { connectUpstream } from "../upstream.js";
import type { LaneSide, MainSide } from "./contract.js";
import { THREAD } from "./thread.js";

/** Up to these, a history that was never seen takes about a tenth of a second. */
const MAX_LIGHT = { bytes: 640 * 1024, values: 8_000 };

/**
 * Serves heavy requests on a thread of their own, which starts with the first of them. Parsing,
 * hashing and counting one takes seconds, and much of that cannot be paused. The two threads are
 * like two replicas on one store, so a conversation that grows heavy keeps its checkpoints.
 */
export function createLane(flags: ServiceFlags, main: MainSide) {
  const connection = connectUpstream();
  let running: ReturnType<typeof start> | undefined;

  function start() {
    const worker = new Worker(THREAD.url, { workerData: THREAD.workerData });
    const remote = createBirpc<LaneSide, MainSide>(main, {
      post: (message) => worker.postMessage(message),
      on: (receive) => void worker.on("message", receive),
      timeout: -1,
    });
    worker.on("error", (error: NodeJS.ErrnoException) =>
      main.log("laneFailed", { code: error.code ?? error.name }),
    );
    worker.on("exit", () => {
      running = undefined;
      remote.$close();
    });
    return { worker, remote, url: remote.start(flags) };
  }

  return {
    takes: ({ init, values }: Call): boolean =>
      values > MAX_LIGHT.values || (values > 0 && init.body.length > MAX_LIGHT.bytes),

    async forward({ url, init }: Call): Promise<Response> {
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

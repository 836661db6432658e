// The program of the worker thread. A bundle must hold it as `proxy-worker.js`, beside the rest.
import { randomUUID } from "node:crypto";
import { type MessagePort, parentPort } from "node:worker_threads";
import { createBirpc } from "birpc";
import { listen } from "./http/listen.js";
import { connectUpstream } from "./http/upstream.js";
import { createService } from "./service/service.js";
import type { MainSide, WorkerSide } from "./worker/contract.js";

if (parentPort) serve(parentPort);

/** A second copy of the proxy, on a loopback port that only the main thread can use. */
function serve(port: MessagePort): void {
  let service: ReturnType<typeof createService> | undefined;
  const worker: WorkerSide = {
    async start(settings) {
      const secret = `/${randomUUID()}/`;
      const store = { get: main.get, add: main.add, delete: main.delete };
      service = createService({
        settings,
        log: main.log,
        storage: { store, state: async () => "up" },
        metrics: { record: main.record, countCacheBreak: main.countCacheBreak },
        isWelcome: ({ url = "" }) => url.startsWith(secret),
        route: ({ url = "" }) => new URL(url.slice(secret.length)),
        send: connectUpstream().fetch,
      });
      const { url } = await listen({ host: "127.0.0.1", port: 0 }, service.handle, main.log);
      return url + secret;
    },
    idle: async () => service?.idle(),
  };
  const main = createBirpc<MainSide, WorkerSide>(worker, {
    post: (message) => port.postMessage(message),
    on: (receive) => void port.on("message", receive),
    timeout: -1,
  });
}

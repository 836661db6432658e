import { randomUUID } from "node:crypto";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { createBirpc } from "birpc";
import { listen } from "../listen.js";
import { createService } from "../service.js";
import { connectUpstream } from "../upstream.js";
import type { LaneSide, MainSide } from "./contract.js";

/** Whichever file the bundler puts this module in is the thread's program. */
export const THREAD = { url: new URL(import.meta.url), workerData: "elbowroom lane" };

if (parentPort && workerData === THREAD.workerData) serveLane(parentPort);

/** A second copy of the proxy, on a loopback port that only the main thread can use. */
function serveLane(port: MessagePort): void {
  let service: ReturnType<typeof createService> | undefined;
  const lane: LaneSide = {
    async start(flags) {
      const secret = `/${randomUUID()}/`;
      const store = { get: main.get, add: main.add, delete: main.delete };
      service = createService({
        flags,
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
  const main = createBirpc<MainSide, LaneSide>(lane, {
    post: (message) => port.postMessage(message),
    on: (receive) => void port.on("message", receive),
    timeout: -1,
  });
}

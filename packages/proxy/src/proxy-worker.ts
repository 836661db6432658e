// The program of the worker thread. A bundle must hold it as `proxy-worker.js`, beside the rest.
import { randomUUID } from "node:crypto";
import { type MessagePort, parentPort, workerData as settings } from "node:worker_threads";
import { createBirpc } from "birpc";
import { createForwarder } from "./calls/forward.js";
import { callReader } from "./calls/read-call.js";
import { listen } from "./http/listen.js";
import type { RequestHandler } from "./http/respond.js";
import type { MainSide, WorkerSide } from "./worker-client.js";

if (parentPort) serve(parentPort);

/** Forwards calls as the main thread does, from a loopback port that only that thread can use. */
function serve(port: MessagePort): void {
  const secret = `/${randomUUID()}/`;
  const worker: WorkerSide = {
    start: async () => (await listen("127.0.0.1", 0, answer, main.log)).url + secret,
    idle: () => forwarder.idle(),
  };
  const main = createBirpc<MainSide, WorkerSide>(worker, {
    post: (message) => port.postMessage(message),
    on: (receive) => void port.on("message", receive),
    timeout: -1,
  });
  const store = { get: main.get, add: main.add, delete: main.delete };
  const forwarder = createForwarder(settings, store, main.log);
  const readCall = callReader(settings);
  const answer: RequestHandler = async (request, response, left) => {
    const { url: path = "" } = request;
    const url = path.startsWith(secret) ? new URL(path.slice(secret.length)) : undefined;
    return forwarder.forward((await readCall(request, response, url, left)).call);
  };
}

import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { compactingFetch } from "@elbowroom/adapters/fetch";
import { UsageError } from "../usage-error.js";
import { Drain, stopRequested } from "./drain.js";
import type { ProxyFlags } from "./flags.js";
import { createHandler } from "./handle.js";
import { log, logEvent } from "./log.js";
import { createMetrics } from "./metrics.js";
import { openStore } from "./store.js";
import { parseUpstream } from "./target.js";
import { connectUpstream } from "./upstream.js";

/** Longer than load balancers keep an idle connection, so that they are the ones to close it. */
const KEEP_ALIVE_MS = 75_000;

/** Runs the proxy until it is told to stop. */
export async function serve(flags: ProxyFlags): Promise<void> {
  const target = parseUpstream(flags.upstream);
  if (flags.summaryModel && flags.summarizer === "extractive") {
    throw new UsageError("--summary-model has no use with --summarizer extractive. Drop one.");
  }
  const stopped = stopRequested();
  const storage = await openStore(flags.store);
  const upstream = connectUpstream(target);
  try {
    const metrics = createMetrics();
    const fetch = compactingFetch({
      fetch: upstream.fetch,
      store: storage.store,
      contextWindow: flags.window,
      summarize: flags.summarizer === "extractive" ? "extractive" : undefined,
      summaryModel: flags.summaryModel,
      waitMs: flags.waitSeconds === undefined ? undefined : flags.waitSeconds * 1_000,
      onEvent(event) {
        metrics.record(event);
        logEvent(event);
      },
    });
    const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
    const drain = new Drain(server);
    const handle = createHandler({ flags, target, fetch, metrics, storage });
    for (const event of ["request", "checkContinue"]) {
      server.on(event, (request, response) => {
        drain.track(response);
        handle(request, response);
      });
    }
    const address = await listen(server, flags);
    console.log(
      `Listening on ${address} and forwarding to ${target.host}${target.pathname.replace(/\/$/, "")}`,
    );

    await stopped;
    log("draining", { openCalls: drain.openCalls });
    // A summary has been paid for, and is of use to the next process if the store outlives this one.
    const cutOff = await drain.finish(flags.drainSeconds * 1_000, storage.store && fetch.idle);
    await fetch.close();
    log("stopped", { cutOff });
  } finally {
    upstream.close();
    storage.close();
  }
}

async function listen(server: Server, { host, port }: ProxyFlags): Promise<string> {
  // Node takes an empty host to mean every interface.
  if (!host.trim()) throw new UsageError("--host is empty. Give an address, such as 127.0.0.1.");
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const advice =
      code === "EADDRINUSE" ? "It is in use: choose another --port." : "Check --host and --port.";
    throw new UsageError(`Cannot listen on ${host}, port ${port} (${code}). ${advice}`);
  }
  server.on("error", (error: NodeJS.ErrnoException) => log("acceptFailed", { code: error.code }));
  const bound = server.address() as AddressInfo;
  return `http://${bound.family === "IPv6" ? `[${bound.address}]` : bound.address}:${bound.port}`;
}

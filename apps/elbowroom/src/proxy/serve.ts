import { stopRequested } from "./drain.js";
import type { ProxyFlags } from "./flags.js";
import { createLane } from "./lane/lane.js";
import { listen } from "./listen.js";
import { createLog } from "./log.js";
import { createMetrics } from "./metrics.js";
import { refusingForeignPages } from "./origin.js";
import { createService } from "./service.js";
import { openStore } from "./store/open-store.js";
import { connectUpstream } from "./upstream.js";
import { beneathUpstream, parseUpstream } from "./upstream-url.js";

/** Runs the proxy until it is told to stop. */
export async function serve(flags: ProxyFlags): Promise<void> {
  const base = parseUpstream(flags.upstream);
  const stopped = stopRequested();
  const log = createLog(console.error);
  // What is only observed must not leave checkpoints for a real proxy to use.
  const place = flags.observe ? "memory" : flags.store;
  const storage = await openStore(place, log);
  const metrics = createMetrics();
  const lane = createLane(flags, { ...storage.store, ...metrics, log });
  const upstream = connectUpstream();
  try {
    const service = createService({
      flags,
      storage,
      log,
      metrics,
      lane,
      isWelcome: refusingForeignPages(flags),
      route: ({ url = "/" }) => beneathUpstream(base, url),
      send: upstream.fetch,
    });
    const { url, drain } = await listen(flags, service.handle, log);
    console.log(
      `Listening on ${url} and forwarding to ${base.host}${base.pathname.replace(/\/$/, "")}`,
    );

    await stopped;
    log("draining", { openCalls: drain.openCalls });
    // A summary has been paid for, and is of use to the next process if the store outlives this one.
    const cutOff = await drain.finish(flags.drainSeconds * 1_000, async () => {
      if (place !== "memory") await Promise.all([service.idle(), lane.idle()]);
    });
    await service.close();
    log("stopped", { cutOff });
  } finally {
    await lane.close();
    upstream.close();
    storage.close();
  }
}

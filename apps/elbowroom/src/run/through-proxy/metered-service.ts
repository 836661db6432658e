import { existsSync } from "node:fs";
import { currentCall } from "../../proxy/call.js";
import type { Send } from "../../proxy/forward.js";
import type { Log } from "../../proxy/log.js";
import { createMetrics } from "../../proxy/metrics.js";
import { MODEL_PATH } from "../../proxy/model-path.js";
import { refusingForeignPages } from "../../proxy/origin.js";
import { createService } from "../../proxy/service.js";
import { connectUpstream } from "../../proxy/upstream.js";
import { Ledger } from "./bill/ledger.js";
import { watchUsage } from "./bill/watch-usage.js";
import type { Cache } from "./cache.js";
import type { ThroughProxyFlags } from "./flags.js";
import { createTunnel } from "./network-proxy.js";
import type { Routes } from "./routes.js";
import { isSubscriptionLogin } from "./subscription.js";

/** The proxy's service, with an account of all that goes through it. */
export function createMeteredService(parts: {
  flags: ThroughProxyFlags;
  routes: Routes;
  cache: Cache;
}) {
  const { flags, routes, cache } = parts;
  const ledger = new Ledger();
  const upstream = connectUpstream(createTunnel());
  const log: Log = (event, fields) => {
    ledger.note(event, fields);
    cache.log(event, fields);
  };

  const send: Send = async (url, init) => {
    const call = currentCall.getStore();
    if (!call || init?.method !== "POST" || !MODEL_PATH.test(call.url.pathname)) {
      return upstream.fetch(url, init);
    }
    const onUsage = ledger.open(call, new URL(String(url)), init);
    return watchUsage(await upstream.fetch(url, init), onUsage);
  };
  const service = createService({
    flags,
    log,
    send,
    storage: cache.storage,
    metrics: createMetrics(),
    isWelcome: refusingForeignPages(flags),
    route: (request) => routes.resolve(request),
    forbidsOwnCalls: isSubscriptionLogin,
  });

  return {
    ...service,
    async close() {
      await service.close();
      upstream.close();
    },
    async closingLines(notes: string[]): Promise<string[]> {
      if (ledger.requests === 0) {
        const why = notes.length > 0 ? notes : ["The command called no model, or did so past us."];
        return [`elbowroom: no request came through. ${why.join(" ")}`];
      }
      const { describeRun } = await import("./bill/closing-lines.js");
      const { requests, summaries, events } = ledger;
      cache.log("finished", { requests, summaries: summaries.length, ...events });
      return describeRun(ledger, flags, existsSync(cache.logPath) ? cache.logPath : undefined);
    },
  };
}

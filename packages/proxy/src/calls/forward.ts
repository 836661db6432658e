import { createHash } from "node:crypto";
import { compactingFetch, type FetchCall, type FetchCallOptions } from "@elbowroom/adapters/fetch";
import type { Store } from "@elbowroom/background-summarizer";
import { cacheBreakFinder } from "../cache-breaks/cache-breaks.js";
import { connectUpstream, type HttpAgentFor } from "../http/upstream.js";
import { type Log, logEvent } from "../monitoring/log.js";
import type { ProxySettings, Scope } from "../settings.js";
import type { Forward, ProxyCall } from "./call.js";
import { addReportHeaders } from "./report-headers.js";

/** Takes calls to the upstream: through the compactor, or with `observe`, past it. */
export function createForwarder(
  settings: ProxySettings,
  store: Store,
  plainLog: Log,
  httpAgent?: HttpAgentFor,
) {
  const {
    contextWindow,
    targetTokens,
    summaryModel,
    waitMs,
    autoRecall,
    observe = false,
  } = settings;
  const log: Log = (event, fields) =>
    plainLog(event, { ...(observe && { observed: true }), ...fields });
  const upstream = connectUpstream(httpAgent);
  const findCacheBreak = cacheBreakFinder(observe);
  const compacting = compactingFetch({
    contextWindow,
    targetTokens,
    summaryModel,
    waitMs,
    autoRecall,
    store,
    fetch: observe ? async () => Response.json({}) : upstream.fetch,
    scope: (call) => tenantOf(settings.scope, call),
    onEvent: (event) => logEvent(event, log),
  });

  function compact(call: ProxyCall, summarizer: string): Promise<Response> {
    const { url, method, headers, body, signal } = call;
    const options: FetchCallOptions = {
      summarize: summarizer === "extractive" ? summarizer : undefined,
      onSend(sending) {
        call.request = sending.call.body;
        call.report = sending.report ?? call.report;
        call.preparedBody = sending.body;
      },
    };
    return compacting(url, { method, headers, body, signal }, options);
  }

  async function sendAsItCame(call: ProxyCall): Promise<Response> {
    const { url, method, body, signal } = call;
    const headers = new Headers(call.headers);
    headers.delete("elbowroom-compact");
    const sent = upstream.fetch(url, { method, headers, body, signal });
    return (await Promise.all([sent, compact(call, "extractive").catch(() => {})]))[0];
  }

  return {
    async forward(call: ProxyCall, options?: Parameters<Forward>[0]): Promise<Response> {
      const summarizer = options?.summarizer ?? settings.summarizer;
      const reply = await (observe ? sendAsItCame(call) : compact(call, summarizer));
      if (call.report && !observe) addReportHeaders(reply.headers, call.report);
      // Only the log waits for this, so the reply goes first.
      setImmediate(() => {
        const at = findCacheBreak(call);
        if (at) log("cacheBreak", { conversationId: call.report?.conversationId, at });
      });
      return reply;
    },
    idle: compacting.idle,
    close: () => compacting.close().finally(upstream.close),
  };
}

/**
 * The tenant that `scope` gives a call, or undefined for the adapter's own, a hash of the
 * credential. A caller without the named header gets that too, and so shares with no stranger.
 */
function tenantOf(scope: Scope, { url, headers }: FetchCall): string | undefined {
  if (scope === "credential") return undefined;
  const name = scope === "shared" ? scope : headers.get(scope.slice("header:".length));
  // Hashed, since the header may be a secret. Two servers may give one model two windows.
  const identity = JSON.stringify([scope.toLowerCase(), url.origin, name]);
  return name ? createHash("sha256").update(identity).digest("hex") : undefined;
}

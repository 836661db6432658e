import { type CompactingFetchOptions, compactingFetch } from "@elbowroom/adapters/fetch";
import { currentCall, type Forward, type ProxyCall } from "./call.js";
import { withReportHeaders } from "./report-headers.js";
import { tenantOf } from "./scope.js";
import type { Settings } from "./settings.js";

export type Send = NonNullable<CompactingFetchOptions["fetch"]>;

export interface ForwardOptions extends Pick<CompactingFetchOptions, "store" | "onEvent"> {
  settings: Settings;
  send: Send;
}

/** Takes calls to the upstream: through the compactor, or with `observe`, past it. */
export function createForwarder(options: ForwardOptions) {
  const { settings, send, store, onEvent } = options;
  const common: CompactingFetchOptions = {
    store,
    onEvent,
    async fetch(url, init) {
      const call = currentCall.getStore();
      // A summary outlives the call that it was started for, and so has a signal of its own.
      if (call && init?.signal === call.signal) call.preparedBody = init.body;
      return settings.observe ? Response.json({}) : send(url, init);
    },
    contextWindow: settings.contextWindow,
    targetTokens: settings.targetTokens,
    waitMs: settings.waitMs,
    autoRecall: settings.autoRecall,
    scope(asked) {
      const call = currentCall.getStore();
      if (call) call.request = asked.body;
      return tenantOf(settings.scope, asked);
    },
    onReport(report) {
      const call = currentCall.getStore();
      if (call) call.report = report;
    },
  };
  const withNotes = compactingFetch({ ...common, summarize: "extractive" });
  const withModel = compactingFetch({ ...common, summaryModel: settings.summaryModel });

  async function compact(call: ProxyCall, options: Parameters<Forward>[0]): Promise<Response> {
    const { url, method, headers, body, signal } = call;
    const init = { method, headers, body, signal };
    if (!settings.observe) {
      const isFree = (options?.summarizer ?? settings.summarizer) === "extractive";
      return withReportHeaders(await (isFree ? withNotes : withModel)(url, init), call.report);
    }
    const withoutOurs = new Headers(headers);
    withoutOurs.delete("elbowroom-compact");
    const [reply] = await Promise.all([
      send(url, { ...init, headers: withoutOurs }),
      withNotes(url, init).catch(() => {}),
    ]);
    return reply;
  }

  return {
    forward: (call: ProxyCall, options?: Parameters<Forward>[0]) =>
      currentCall.run(call, compact, call, options),
    idle: async () => void (await Promise.all([withNotes.idle(), withModel.idle()])),
    close: async () => void (await Promise.all([withNotes.close(), withModel.close()])),
  };
}

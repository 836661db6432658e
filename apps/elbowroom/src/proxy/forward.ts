import { type CompactingFetchOptions, compactingFetch } from "@elbowroom/adapters/fetch";
import { type Call, currentCall } from "./call.js";
import type { ServiceFlags } from "./flags.js";
import { withReportHeaders } from "./report-headers.js";
import { tenantOf } from "./scope.js";

export type Send = NonNullable<CompactingFetchOptions["fetch"]>;

export interface ForwardOptions extends Pick<CompactingFetchOptions, "store" | "onEvent"> {
  flags: ServiceFlags;
  send: Send;
  /** Says of a caller that no call of our own may be made with its credentials. */
  forbidsOwnCalls?: (headers: Headers) => boolean;
  /** Called as soon as a call has its report. */
  onPrepared(call: Call): void;
}

/** Takes calls to the upstream: through the compactor, or with `--observe`, past it. */
export function createForwarder(options: ForwardOptions) {
  const { flags, send, store, onEvent, forbidsOwnCalls, onPrepared } = options;
  const common: CompactingFetchOptions = {
    store,
    onEvent,
    fetch: flags.observe ? withhold : send,
    contextWindow: flags.window,
    targetTokens: flags.target === "off" ? undefined : flags.target,
    waitMs: flags.waitSeconds === undefined ? undefined : flags.waitSeconds * 1_000,
    scope(asked) {
      const call = currentCall.getStore();
      if (call) call.request = asked.body;
      return tenantOf(flags.scope, asked);
    },
    onReport(report) {
      const call = currentCall.getStore();
      if (!call) return;
      const isRetry = call.report !== undefined;
      call.report = report;
      if (!isRetry) onPrepared(call);
    },
  };
  const withNotes = compactingFetch({ ...common, summarize: "extractive" });
  const withModel = compactingFetch({ ...common, summaryModel: flags.summaryModel });

  async function compact(call: Call): Promise<Response> {
    const isFree = flags.summarizer === "extractive" || forbidsOwnCalls?.(call.init.headers);
    const reply = await (isFree ? withNotes : withModel)(call.url, call.init);
    return withReportHeaders(reply, call.report);
  }

  async function observe({ url, init }: Call): Promise<Response> {
    const headers = new Headers(init.headers);
    headers.delete("elbowroom-compact");
    const [reply] = await Promise.all([
      send(url, { ...init, headers }),
      withNotes(url, init).catch(() => {}),
    ]);
    return reply;
  }

  return {
    forward: (call: Call) => currentCall.run(call, flags.observe ? observe : compact, call),
    idle: async () => void (await Promise.all([withNotes.idle(), withModel.idle()])),
    close: async () => void (await Promise.all([withNotes.close(), withModel.close()])),
  };
}

/** An observed call's compacted form goes nowhere. */
const withhold: Send = async (_url, init) => {
  const call = currentCall.getStore();
  if (call) call.withheld = init?.body;
  return Response.json({});
};

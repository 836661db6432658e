import type { BilledTokens } from "@elbowroom/logs";
import type { LogEntry, ProxyCall } from "@elbowroom/proxy";
import type { Usage } from "@elbowroom/token-budget";
import type { PricedCall } from "../../../cost/prices.js";
import { compactedShare, modelOf } from "./read-call.js";
import { billedTokens, watchUsage } from "./watch-usage.js";

/** A call of the agent's own. */
export interface Step extends PricedCall {
  conversationId: string | undefined;
  /** The compacted request's size over the whole one's. Only one of the two was sent. */
  compactedShare: number;
  /** Whether the compacted request's prefix changed here. */
  isCompaction: boolean;
}

/** What happened in one run. It keeps figures, and no text of any conversation. */
export class Meter {
  requests = 0;
  usedSubscription = false;
  readonly steps: Step[] = [];
  readonly summaries: PricedCall[] = [];
  readonly events = { compactions: 0, lookUps: 0, cacheBreaks: 0 };
  readonly warnings = new Map<unknown, string>();

  /** Sends a call to a model, and counts it. */
  async watch(
    call: ProxyCall,
    send: () => Promise<Response>,
    isSubscription: boolean,
  ): Promise<Response> {
    const atMs = Date.now();
    this.requests++;
    this.usedSubscription ||= isSubscription;
    return watchUsage(await send(), (tokens: BilledTokens) => {
      this.steps.push({
        model: modelOf(call),
        tokens,
        atMs,
        conversationId: call.report?.conversationId,
        compactedShare: compactedShare(call),
        isCompaction: Boolean(call.report?.actions.length),
      });
    });
  }

  /** Takes each line of the proxy's log. */
  note({ event, code, message, model, usage }: LogEntry): void {
    if (event === "compacted") this.events.compactions++;
    if (event === "recalled") this.events.lookUps++;
    if (event === "cacheBreak") this.events.cacheBreaks++;
    if (event === "warning" && message) this.warnings.set(code, String(message));
    if (event === "summary" && usage) {
      const name = typeof model === "string" ? model : this.steps.at(-1)?.model;
      this.summaries.push({ model: name, tokens: billedTokens(usage as Usage), atMs: Date.now() });
    }
  }
}

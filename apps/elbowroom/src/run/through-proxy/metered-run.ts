import type { LogEntry, ProxyCall } from "@elbowroom/proxy";
import type { Usage } from "@elbowroom/token-budget";
import type { PricedCall } from "../../cost/prices.js";
import { formatCount, plural } from "../../format.js";
import { compactedShare, modelOf } from "../calls/read-call.js";
import { billedTokens, watchUsage } from "../calls/watch-usage.js";
import { describeCalls } from "../lines.js";
import { estimateCompacted, type MeteredStep } from "./estimate.js";

/** What went through the proxy in one run. It keeps figures, and no text of any conversation. */
export class MeteredRun {
  requests = 0;
  usedSubscription = false;
  readonly steps: MeteredStep[] = [];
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
    return watchUsage(await send(), (tokens) => {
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

  /** The closing lines. */
  async describe(isObserved: boolean): Promise<string[]> {
    const { compactions, lookUps, cacheBreaks } = this.events;
    const counts = [
      plural(this.requests, "request") + (isObserved ? ", all sent as they came" : ""),
      (isObserved ? "it would have made " : "") + plural(compactions, "compaction"),
      ...(lookUps && !isObserved ? [plural(lookUps, "look-up")] : []),
      ...(cacheBreaks ? [`the agent broke its own cache ${plural(cacheBreaks, "time")}`] : []),
    ];
    const warnings = [...this.warnings.values()].map((warning) => `Warning: ${warning}`);
    return [`${counts.join("; ")}.`, ...(await this.#describeBill(isObserved)), ...warnings];
  }

  /** There is no estimate "without": it would be of the agent's own compaction, which we do not see. */
  async #describeBill(isObserved: boolean): Promise<string[]> {
    const { steps, summaries, requests } = this;
    if (steps.length === 0) return ["Billed: not known, since no reply gave its usage."];
    const { amount, remarks } = await describeCalls([...steps, ...summaries]);
    if (this.usedSubscription) remarks.push("which a subscription does not pay");
    if (summaries.length)
      remarks.push(`${plural(summaries.length, "summary", "summaries")} included`);
    if (steps.length < requests)
      remarks.push(`${formatCount(requests - steps.length)} gave no usage`);
    const billed = `Billed: ${amount} (${remarks.join(", ")})`;
    if (!isObserved || steps.every(({ compactedShare }) => compactedShare === 1)) return [billed];
    const estimate = (await describeCalls(estimateCompacted(steps))).amount;
    return [
      billed,
      `With Elbowroom: about ${estimate} (an estimate, before summaries and rereads)`,
    ];
  }
}

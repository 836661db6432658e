import type { Call } from "../../../proxy/call.js";
import { isSubscriptionLogin } from "../subscription.js";
import type { Billed } from "./watch-usage.js";

/** A picture or an encrypted thought costs about as much as this many characters of text. */
const MAX_BLOB_CHARS = 6_000;

/** A call that the provider billed. */
export interface Charge {
  model: string | undefined;
  usage: Billed;
  atMs: number;
}

/** A call of the agent's own. */
export interface Step extends Charge {
  conversationId: string | undefined;
  /** The size of the form that was not sent, whole or compacted, over that of the one that was. */
  otherSize: number;
  /** Whether the compacted form's prefix changed here. */
  isCompaction: boolean;
}

/** What happened in one run. It keeps figures, and no text of any conversation. */
export class Ledger {
  requests = 0;
  usedSubscription = false;
  readonly steps: Step[] = [];
  readonly summaries: Charge[] = [];
  readonly events = { compactions: 0, cacheBreaks: 0 };
  readonly warnings = new Map<unknown, string>();
  readonly #seen = new WeakSet<Call>();

  /** Notes a request on its way upstream, and gives the function that takes its usage. */
  open(call: Call, url: URL, sent: RequestInit): (usage: Billed) => void {
    const atMs = Date.now();
    // A summary outlives the call that it was started for, and so has a signal of its own.
    if (sent.signal !== call.init.signal) {
      const model = modelOf(JSON.parse(String(sent.body)), url);
      return (usage) => this.summaries.push({ model, usage, atMs });
    }
    if (!this.#seen.has(call)) this.requests++;
    this.#seen.add(call);
    this.usedSubscription ||= isSubscriptionLogin(call.init.headers);
    return (usage) => {
      const other = call.withheld ?? call.init.body;
      this.steps.push({
        model: modelOf(call.request, url),
        usage,
        atMs,
        conversationId: call.report?.conversationId,
        otherSize: other === sent.body ? 1 : sizeOf(other) / sizeOf(sent.body),
        isCompaction: Boolean(call.report?.actions.length),
      });
    };
  }

  /** Takes each line of the log. */
  note(event: string, { code, message }: Record<string, unknown>): void {
    if (event === "compacted") this.events.compactions++;
    if (event === "cacheBreak") this.events.cacheBreaks++;
    if (event === "warning" && message) this.warnings.set(code, String(message));
  }
}

function modelOf(request: Call["request"], { pathname }: URL): string | undefined {
  if (typeof request?.model === "string") return request.model;
  return /\/(?:models?|deployments)\/([^/:]+)/.exec(pathname)?.[1];
}

/** Characters stand in for tokens: counting a whole history is the work that compaction avoids. */
function sizeOf(body: RequestInit["body"]): number {
  const text = String(body);
  let size = text.length;
  for (const [blob] of text.matchAll(/[\w+/=-]{100,}/g)) {
    size -= Math.max(0, blob.length - MAX_BLOB_CHARS);
  }
  return size;
}

import { InvalidInputError } from "@elbowroom/messages";
import type { LRUCache } from "lru-cache";
import type { ReadRequest } from "../call.js";
import type { CallOptions } from "../options.js";
import type { Preparer } from "../prepare.js";
import { passThrough, type Report } from "../report.js";
import { unreadableMessage } from "./fallback-request.js";
import { overflowIn, refusalIn } from "./refusal.js";
import { type Remembered, Tries } from "./tries.js";

/** Options of `run`. */
export interface RunOptions<Request = unknown> extends CallOptions<Request> {
  /**
   * Leaves the last word to the provider. A request that cannot be read, or whose model is
   * unknown, is sent as it is. Of one that cannot fit, an oversized first message is clipped once the
   * user has written another; failing that, it is sent over the limit.
   */
  readonly bestEffort?: boolean | undefined;
  /** Compacts on this call, as `compact` does. The value is the focus, or "" for none. */
  readonly compact?: string | undefined;
}

/** Sends a request to the provider. It must throw, or reject, when the provider refuses. */
export type Send<Request, Result> = (
  request: Request,
  context: {
    report: Report;
    /** Takes usage that arrives later than the result, as a stream's does. */
    observe(usage: unknown): void;
  },
) => Result | PromiseLike<Result>;

/** Prepares, sends, learns from the answer, and retries what was invalid or too large. */
export class Runner {
  readonly #conversations: LRUCache<string, Remembered>;

  constructor(private readonly preparer: Preparer) {
    this.#conversations = preparer.memory.cache();
  }

  async run<Request, Result>(
    request: Request,
    send: Send<Request, Result>,
    options: RunOptions,
  ): Promise<Result> {
    let read: ReadRequest<Request>;
    try {
      read = this.preparer.read(request, options);
    } catch (error) {
      if (!options.bestEffort || !(error instanceof InvalidInputError)) throw error;
      return send(request, { report: this.#reportUnreadable(error, options), observe() {} });
    }
    const tries = new Tries(this.preparer, read, this.#remembered(read), !!options.bestEffort);
    for (let current = await tries.first(options.compact); ; ) {
      const observe = tries.observerOf(current);
      const context = { report: current.report, observe };
      read.onReport(current.report);
      const [sent] = await Promise.allSettled([(async () => send(current.request, context))()]);
      const isThrown = sent.status === "rejected";
      const refusal = isThrown
        ? refusalIn(sent.reason)
        : overflowIn(sent.value, read.conversation.format);
      const next = refusal && !options.signal?.aborted && (await tries.after(current, refusal));
      if (next) {
        current = next;
        continue;
      }
      if (isThrown) throw sent.reason;
      if (!refusal) {
        observe(sent.value);
        await tries.accepted(current);
      }
      return sent.value;
    }
  }

  #remembered({ conversationId, budgetKey: { scope } }: ReadRequest): Remembered {
    const fresh = { scope, needsRepair: false, restoreChances: 0 };
    const remembered = this.#conversations.get(conversationId) ?? fresh;
    this.#conversations.set(conversationId, remembered);
    return remembered;
  }

  #reportUnreadable(error: InvalidInputError, options: RunOptions): Report {
    const { warnOnce, onReport } = this.preparer.listenersFor(options);
    const { report } = passThrough({ conversation: { request: undefined } }, "unreadable");
    // The same fault is at another index in the next conversation.
    const subject = `${options.scope} ${error.path.replace(/\d+/g, "")}`;
    warnOnce(error.code, unreadableMessage(error), subject);
    onReport(report);
    return report;
  }
}

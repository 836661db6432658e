import { InvalidInputError } from "@elbowroom/messages";
import { type CallOptions, isPreview } from "../options.js";
import type { Preparer, ReadRequest } from "../prepare.js";
import { passThrough, type Report } from "../report.js";
import { Conversations } from "./conversations.js";
import { unreadableMessage } from "./fallback-request.js";
import { answered, refused, type SendResult } from "./refusal.js";
import { Tries } from "./tries.js";
import type { Try } from "./try.js";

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
  readonly #conversations = new Conversations();

  constructor(private readonly preparer: Preparer) {}

  async run<Request, Result>(
    request: Request,
    send: Send<Request, Result>,
    options: RunOptions,
  ): Promise<Result> {
    let read: ReadRequest<Request>;
    try {
      read = await this.preparer.read(request, options);
    } catch (error) {
      if (!options.bestEffort || !(error instanceof InvalidInputError)) throw error;
      return send(request, {
        report: this.#reportUnreadable(request, error, options),
        observe() {},
      });
    }
    const remembered = this.#conversations.get(read.conversationId, read.budgetKey.scope);
    const tries = new Tries(this.preparer, read, remembered, options.bestEffort === true);
    const attempt = async (one: Try<Request>): Promise<SendResult<Result>> => {
      const observe = tries.observerOf(one);
      read.onReport(one.report);
      let result: Result;
      try {
        result = await send(one.request, { report: one.report, observe });
      } catch (error) {
        return refused(error);
      }
      const outcome = answered(result, read.conversation.format);
      if (outcome.refusal) return outcome;
      observe(result);
      await tries.accepted(one);
      return outcome;
    };

    let current = await tries.first(options.compact);
    let outcome = await attempt(current);
    while (outcome.refusal && !options.signal?.aborted) {
      const next = await tries.after(current, outcome.refusal);
      if (!next) break;
      current = next;
      outcome = await attempt(current);
    }
    return outcome.settle();
  }

  /** Forgets all that was learnt from a scope's provider. */
  forget(scope: string): void {
    this.#conversations.forget(scope);
    this.preparer.budgets.forget(scope);
  }

  #reportUnreadable(request: unknown, error: InvalidInputError, options: RunOptions): Report {
    const { emit, onReport } = this.preparer.listenersFor(options);
    const { report } = passThrough(request, "unreadable");
    // The same fault is at another index in the next conversation.
    const subject = `${options.scope} ${error.path.replace(/\d+/g, "")}`;
    if (!isPreview(options) && this.preparer.budgets.isFirstWarning(error.code, subject))
      emit({ type: "warning", code: error.code, message: unreadableMessage(error) });
    onReport(report);
    return report;
  }
}

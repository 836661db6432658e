import { InvalidInputError } from "@elbowroom/messages";
import { readConversation, withOutputLimit } from "@elbowroom/messages/entries";
import type { ProviderError } from "@elbowroom/token-budget";
import { LRUCache } from "lru-cache";
import type { Call } from "../call.js";
import { DEFAULTS } from "../defaults.js";
import { type CallOptions, isPreview } from "../options.js";
import type { Preparer, ReadRequest } from "../prepare.js";
import { type Prepared, passThrough, type Report } from "../report.js";
import { despite, warnUnreadable } from "./best-effort.js";
import { answered, type Outcome, refused } from "./refusal.js";

/** Options of `run`. */
export interface RunOptions<Request = unknown> extends CallOptions<Request> {
  /**
   * Leaves the last word to the provider. A request that cannot be read, or whose model is
   * unknown, is sent as it is; one that cannot fit is sent as small as it can be made.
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
  readonly #preparer: Preparer;
  /** The conversations whose provider took them only once they were repaired. */
  readonly #needRepair = new LRUCache<string, true>({ max: DEFAULTS.rememberedConversations });

  constructor(preparer: Preparer) {
    this.#preparer = preparer;
  }

  async run<Request, Result>(
    request: Request,
    send: Send<Request, Result>,
    options: RunOptions,
  ): Promise<Result> {
    let read: ReadRequest<Request>;
    try {
      read = this.#preparer.read(request, options);
    } catch (error) {
      if (!options.bestEffort || !(error instanceof InvalidInputError)) throw error;
      const { emit, onReport } = this.#preparer.listenersFor(options);
      const { report } = passThrough(request, "unreadable");
      warnUnreadable(error, emit);
      onReport(report);
      return send(request, { report, observe() {} });
    }
    const cause = options.compact === undefined ? "size" : "manual";
    let prepared = await this.#prepare(read, options.bestEffort === true, cause, options.compact);
    let outcome = await this.#sendFirst(read, prepared, send);
    for (let retry = 1; retry <= DEFAULTS.overflowRetries; retry++) {
      const { refusal } = outcome;
      if (refusal?.kind !== "overflow" && refusal?.kind !== "output-reserve") break;
      if (options.signal?.aborted) break;
      read.emit({ type: "overflow", limit: refusal.limit, used: refusal.used, retry });
      const smaller = await this.#shrink(read, prepared, refusal, retry);
      if (!smaller) break;
      prepared = smaller;
      outcome = await this.#send(read, prepared, send);
    }
    return outcome.settle();
  }

  async #prepare<Request>(
    read: ReadRequest<Request>,
    bestEffort: boolean,
    cause: Call["cause"],
    focus?: string,
  ): Promise<Prepared<Request>> {
    try {
      return await this.#preparer.prepare(read, cause, focus);
    } catch (error) {
      if (!bestEffort) throw error;
      return despite(error, read, this.#preparer.budgets);
    }
  }

  /** Providers' rules change faster than ours, so a repair waits until one is shown to be needed. */
  async #sendFirst<Request, Result>(
    read: ReadRequest<Request>,
    prepared: Prepared<Request>,
    send: Send<Request, Result>,
  ): Promise<Outcome<Result>> {
    const { conversationId, options } = read;
    const unrepaired = !this.#needRepair.get(conversationId) && this.#asItCame(read, prepared);
    const first = await this.#send(read, unrepaired || prepared, send);
    if (!unrepaired || first.refusal?.kind !== "invalid-history" || options.signal?.aborted)
      return first;
    const second = await this.#send(read, prepared, send);
    if (second.refusal?.kind !== "invalid-history") this.#needRepair.set(conversationId, true);
    return second;
  }

  /** The caller's own request, if it fits and a repair is all that was done to it. */
  #asItCame<Request>(
    { conversation: { request, messages }, budgetKey }: ReadRequest<Request>,
    { report }: Prepared<Request>,
  ): Prepared<Request> | undefined {
    if (report.status !== "repaired") return undefined;
    const { used, limit } = this.#preparer.budgets.meterFor(budgetKey).measure(request);
    if (used > limit) return undefined;
    const sizes = { used, usedBefore: used, ratio: used / limit };
    const fates = messages.map(() => "kept" as const);
    return {
      request,
      report: { ...report, ...sizes, status: "unchanged", messages: fates, repairs: [] },
    };
  }

  async #send<Request, Result>(
    read: ReadRequest<Request>,
    { request, report }: Prepared<Request>,
    send: Send<Request, Result>,
  ): Promise<Outcome<Result>> {
    // By the time usage comes, the caller may have added the reply to the list that was sent.
    const sent = withOwnList(request, read.conversation.listPath);
    const observe = (usage: unknown) => {
      if (isPreview(read.options)) return;
      try {
        this.#preparer.budgets.meterFor(read.budgetKey).observe(sent, usage);
      } catch {
        // Usage that cannot be read teaches nothing, and the reply is still good.
      }
    };
    read.onReport(report);
    let result: Result;
    try {
      result = await send(request, { report, observe });
    } catch (error) {
      return refused(error);
    }
    observe(result);
    return answered(result, read.conversation.format);
  }

  /** A request with a better chance than the refused one, if there is any. */
  async #shrink<Request>(
    read: ReadRequest<Request>,
    refused: Prepared<Request>,
    refusal: ProviderError,
    retry: number,
  ) {
    const { budgets } = this.#preparer;
    const { budgetKey, conversation } = read;
    if (!conversation.heldByProvider && (refusal.kind === "overflow" || refusal.limit)) {
      budgets.learn(budgetKey, refused.request, refusal, retry);
      const next = await this.#prepare(read, true, "overflow");
      const meter = budgets.meterFor(budgetKey);
      const isSmaller = meter.measure(next.request).used < meter.measure(refused.request).used;
      const hasRoom = refusal.kind === "overflow" || next.report.reason !== "cannotFit";
      if (isSmaller && hasRoom) return next;
    }
    if (refusal.kind !== "output-reserve" || !refusal.limit) return undefined;
    const used = refusal.used ?? refused.report.used;
    const room = Math.floor((refusal.limit - used) * DEFAULTS.outputSlackShare ** retry);
    if (room < 1 || room >= (budgetKey.maxOutputTokens ?? 0)) return undefined;
    const request = withOutputLimit(
      readConversation(refused.request, { format: budgetKey.format }),
      room,
    );
    return { request, report: refused.report };
  }
}

function withOwnList<Request>(request: Request, listPath: string): unknown {
  const list = Array.isArray(request) ? request : (request as Record<string, unknown>)[listPath];
  if (!Array.isArray(list)) return request;
  return Array.isArray(request) ? [...list] : { ...request, [listPath]: [...list] };
}

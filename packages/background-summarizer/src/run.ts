import { CannotFitError, InvalidInputError } from "@elbowroom/messages";
import { readConversation, withOutputLimit } from "@elbowroom/messages/entries";
import { type ProviderError, parseProviderError, UnknownModelError } from "@elbowroom/token-budget";
import { LRUCache } from "lru-cache";
import { DEFAULTS } from "./defaults.js";
import { emitter } from "./events.js";
import type { CallOptions } from "./options.js";
import type { Preparer, ReadRequest } from "./prepare.js";
import { type Prepared, passThrough, type Report } from "./report.js";

/** Options of `run`. */
export interface RunOptions<Request = unknown> extends CallOptions<Request> {
  /**
   * Leaves the last word to the provider. A request that cannot be read, or whose model is
   * unknown, is sent as it is; one that cannot fit is sent as small as it can be made.
   */
  readonly bestEffort?: boolean | undefined;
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

/** Prepares, sends, learns from the answer, and retries smaller when the request was too long. */
export class Runner {
  readonly #preparer: Preparer;
  readonly #warnedModels = new LRUCache<string, true>({ max: DEFAULTS.rememberedModels });

  constructor(preparer: Preparer) {
    this.#preparer = preparer;
  }

  async run<Request, Result>(
    request: Request,
    send: Send<Request, Result>,
    options: RunOptions,
  ): Promise<Result> {
    const read = this.#read(request, options);
    if (!read)
      return send(request, { report: passThrough(request, "unreadable").report, observe() {} });
    let prepared = await this.#prepare(read, options.bestEffort === true);
    for (let retry = 1; ; retry++) {
      try {
        return await this.#send(read, prepared, send);
      } catch (error) {
        const refusal = parseProviderError(error);
        const isTooLong = refusal.kind === "overflow" || refusal.kind === "output-reserve";
        if (!isTooLong || retry > DEFAULTS.overflowRetries || options.signal?.aborted) throw error;
        read.emit({ type: "overflow", limit: refusal.limit, used: refusal.used, retry });
        const smaller = await this.#shrink(read, prepared, refusal, retry);
        if (!smaller) throw error;
        prepared = smaller;
      }
    }
  }

  #read<Request>(request: Request, options: RunOptions): ReadRequest<Request> | undefined {
    try {
      return this.#preparer.read(request, options);
    } catch (error) {
      if (!options.bestEffort || !(error instanceof InvalidInputError)) throw error;
      const message = `The request was sent as it is, because ${error.path || "it"} cannot be read.`;
      emitter(
        this.#preparer.config.onEvent,
        options.scope ?? "",
      )({ type: "warning", code: error.code, message });
      return undefined;
    }
  }

  async #prepare<Request>(
    read: ReadRequest<Request>,
    bestEffort: boolean,
    cause?: "overflow",
  ): Promise<Prepared<Request>> {
    const { conversation, budgetKey, emit } = read;
    const known = { format: conversation.format, messages: conversation.messages.length };
    try {
      return await this.#preparer.prepare(read, cause);
    } catch (error) {
      if (!bestEffort) throw error;
      if (error instanceof CannotFitError) {
        emit({ type: "warning", code: error.code, message: error.message });
        return passThrough(error.smallestRequest as Request, "cannotFit", {
          ...known,
          messages: 0,
          used: error.needed,
          limit: error.limit,
        });
      }
      if (error instanceof InvalidInputError) {
        emit({
          type: "warning",
          code: error.code,
          message: `The request was sent as it is, because ${error.path} cannot be read.`,
        });
        return passThrough(conversation.request, "unreadable", known);
      }
      if (!(error instanceof UnknownModelError)) throw error;
      if (!this.#warnedModels.get(budgetKey.model ?? "")) {
        this.#warnedModels.set(budgetKey.model ?? "", true);
        emit({
          type: "warning",
          code: error.code,
          message: `${error.message} Until then its requests pass through, and its limit is learnt from the first overflow.`,
        });
      }
      const { used } = this.#preparer.budgets.meterFor(budgetKey).measure(conversation.request);
      return passThrough(conversation.request, "unknownModel", { ...known, used });
    }
  }

  async #send<Request, Result>(
    read: ReadRequest<Request>,
    { request, report }: Prepared<Request>,
    send: Send<Request, Result>,
  ) {
    // By the time usage comes, the caller may have added the reply to the list that was sent.
    const sent = withOwnList(request, read.conversation.listPath);
    const observe = (usage: unknown) => {
      try {
        this.#preparer.budgets.meterFor(read.budgetKey).observe(sent, usage);
      } catch {
        // Usage that cannot be read teaches nothing, and the reply is still good.
      }
    };
    const result = await send(request, { report, observe });
    observe(result);
    return result;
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

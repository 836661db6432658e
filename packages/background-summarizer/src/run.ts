import { CannotFitError, InvalidInputError } from "@elbowroom/messages";
import { readConversation, withOutputLimit } from "@elbowroom/messages/entries";
import { type ProviderError, parseProviderError, UnknownModelError } from "@elbowroom/token-budget";
import { LRUCache } from "lru-cache";
import { DEFAULTS } from "./defaults.js";
import type { Engine, Opened } from "./engine.js";
import { emitter } from "./events.js";
import type { CallOptions } from "./options.js";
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

// An output limit lowered to the very token would fail on any change in the input.
const OUTPUT_SLACK_SHARE = 0.95;

/** Prepares, sends, learns from the answer, and retries smaller when the request was too long. */
export class Runner {
  readonly #engine: Engine;
  readonly #warnedModels = new LRUCache<string, true>({ max: DEFAULTS.rememberedModels });

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  async run<Request, Result>(
    request: Request,
    send: Send<Request, Result>,
    options: RunOptions,
  ): Promise<Result> {
    const opened = this.#open(request, options);
    if (!opened)
      return send(request, { report: passThrough(request, "unreadable").report, observe() {} });
    let prepared = await this.#prepare(opened, options.bestEffort === true);
    for (let retry = 1; ; retry++) {
      try {
        return await this.#send(opened, prepared, send);
      } catch (error) {
        const refusal = parseProviderError(error);
        const isTooLong = refusal.kind === "overflow" || refusal.kind === "output-reserve";
        if (!isTooLong || retry > DEFAULTS.overflowRetries || options.signal?.aborted) throw error;
        opened.emit({ type: "overflow", limit: refusal.limit, used: refusal.used, retry });
        const smaller = await this.#shrink(opened, prepared, refusal, retry);
        if (!smaller) throw error;
        prepared = smaller;
      }
    }
  }

  #open<Request>(request: Request, options: RunOptions): Opened<Request> | undefined {
    try {
      return this.#engine.open(request, options);
    } catch (error) {
      if (!options.bestEffort || !(error instanceof InvalidInputError)) throw error;
      const message = `The request was sent as it is, because ${error.path || "it"} cannot be read.`;
      emitter(
        this.#engine.config.onEvent,
        options.scope ?? "",
      )({ type: "warning", code: error.code, message });
      return undefined;
    }
  }

  async #prepare<Request>(
    opened: Opened<Request>,
    bestEffort: boolean,
    cause?: "overflow",
  ): Promise<Prepared<Request>> {
    const { conversation, subject, emit } = opened;
    const known = { format: conversation.format, messages: conversation.messages.length };
    try {
      return await this.#engine.prepare(opened, cause);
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
      if (!this.#warnedModels.get(subject.model ?? "")) {
        this.#warnedModels.set(subject.model ?? "", true);
        emit({
          type: "warning",
          code: error.code,
          message: `${error.message} Until then its requests pass through, and its limit is learnt from the first overflow.`,
        });
      }
      const { used } = this.#engine.budgets.gaugeFor(subject).measure(conversation.request);
      return passThrough(conversation.request, "unknownModel", { ...known, used });
    }
  }

  async #send<Request, Result>(
    opened: Opened<Request>,
    { request, report }: Prepared<Request>,
    send: Send<Request, Result>,
  ) {
    // By the time usage comes, the caller may have added the reply to the list that was sent.
    const sent = withOwnList(request, opened.conversation.listPath);
    const observe = (usage: unknown) => {
      try {
        this.#engine.budgets.gaugeFor(opened.subject).observe(sent, usage);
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
    opened: Opened<Request>,
    refused: Prepared<Request>,
    refusal: ProviderError,
    retry: number,
  ) {
    const { budgets } = this.#engine;
    const { subject, conversation } = opened;
    if (!conversation.heldByProvider && (refusal.kind === "overflow" || refusal.limit)) {
      budgets.learn(subject, refused.request, refusal, retry);
      const next = await this.#prepare(opened, true, "overflow");
      const gauge = budgets.gaugeFor(subject);
      const isSmaller = gauge.measure(next.request).used < gauge.measure(refused.request).used;
      const hasRoom = refusal.kind === "overflow" || next.report.reason !== "cannotFit";
      if (isSmaller && hasRoom) return next;
    }
    if (refusal.kind !== "output-reserve" || !refusal.limit) return undefined;
    const used = refusal.used ?? refused.report.used;
    const room = Math.floor((refusal.limit - used) * OUTPUT_SLACK_SHARE ** retry);
    if (room < 1 || room >= (subject.maxOutputTokens ?? 0)) return undefined;
    const request = withOutputLimit(
      readConversation(refused.request, { format: subject.format }),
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

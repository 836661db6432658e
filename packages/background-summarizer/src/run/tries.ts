import { readConversation } from "@elbowroom/messages/entries";
import { narrowLimit, type ProviderError } from "@elbowroom/token-budget";
import type { Call } from "../call.js";
import type { Budgets } from "../limits/budgets.js";
import type { BudgetKey, TryOptions } from "../limits/meter.js";
import { sizeOf } from "../limits/request-size.js";
import { isPreview } from "../options.js";
import type { Preparer, ReadRequest } from "../prepare.js";
import type { Remembered } from "./conversations.js";
import { fallbackRequest } from "./fallback-request.js";
import { withLessOutput, withRoomForInput } from "./output-limit.js";
import type { RunContext, Try } from "./try.js";
import { type RefusedCount, usageObserver } from "./usage.js";

/** Each is a fifth smaller again, so the last is a tenth of the first. */
const MAX_SMALLER_TRIES = 4;
/** A refusal's count that is further above ours than this is of something else. */
const COUNT_ERROR = 2;
/** A wrong limit is put to the test within this many calls. */
const RESTORE_CHANCES = 3;

/** Prepares each try of one `run`. Nothing that a refusal says is kept until a try is taken. */
export class Tries<Request> {
  readonly #budgets: Budgets;
  readonly #run: RunContext<Request>;
  readonly #firstOptions: TryOptions;
  #smallerTries = 0;
  #triedRepair = false;
  #refusedCount: RefusedCount | undefined;

  constructor(
    private readonly preparer: Preparer,
    private readonly read: ReadRequest<Request>,
    private readonly remembered: Remembered,
    bestEffort: boolean,
  ) {
    const { budgetKey, options } = read;
    this.#budgets = preparer.budgets;
    const warn = (code: string, message: string) => {
      if (remembered.warned.has(code) || isPreview(options)) return;
      remembered.warned.add(code);
      read.emit({ type: "warning", code, message });
    };
    this.#run = { ...read, budgets: preparer.budgets, warn };
    const limits = this.#budgets.learnt;
    const learnt = isPreview(options) ? limits.get(budgetKey) : limits.takeForCall(budgetKey);
    const mayRestore = !learnt && remembered.restoreChances > 0;
    const untried = { countScale: 1, isRetry: false, dropsThinking: false };
    this.#firstOptions = { learnt, bestEffort, mayRestore, ...untried };
  }

  async first(focus: string | undefined): Promise<Try<Request>> {
    const tryOptions = this.#firstOptions;
    const first = await this.#prepare(tryOptions, focus === undefined ? "size" : "manual", focus);
    const { actions } = first.report;
    if (!isPreview(this.read.options) && !actions.includes("restore")) {
      if (tryOptions.learnt && actions.length > 0) this.remembered.restoreChances = RESTORE_CHANCES;
      else if (tryOptions.mayRestore) this.remembered.restoreChances--;
    }
    // Providers' rules change faster than ours, so a repair waits until it is shown to be needed.
    return (!this.remembered.needsRepair && this.#asItCame(first)) || first;
  }

  /** A try with a better chance than the refused one, if there is any. */
  async after(refused: Try<Request>, refusal: ProviderError): Promise<Try<Request> | undefined> {
    switch (refusal.kind) {
      case "invalid-history":
        return this.#mended(refused, refusal);
      case "overflow":
      case "output-reserve":
      case "payload":
        return this.#smallerTries++ < MAX_SMALLER_TRIES
          ? this.#smaller(refused, refusal)
          : undefined;
      default:
        // The smaller request may have to wait its turn, and the caller's retry must be as small.
        if (refusal.kind === "rate-limit" && refused.tryOptions.learnt?.basis === "allowance")
          this.#trustLimitOf(refused);
        return undefined;
    }
  }

  /** Keeps what a try that the provider took has shown. */
  async accepted(taken: Try<Request>): Promise<void> {
    const { budgetKey, conversation, options } = this.read;
    if (isPreview(options) || conversation.heldByProvider) return;
    if (taken.report.actions.includes("restore")) this.remembered.restoreChances = 0;
    this.#trustLimitOf(taken);
    this.#budgets.learnt.accept(budgetKey, this.#sizeOf(taken));
    await taken.save?.();
  }

  /** What takes the usage of this try, now or when its stream ends. */
  observerOf(sent: Try<Request>): (usage: unknown) => void {
    return usageObserver(sent, this.#refusedCount, this.#run);
  }

  /** The caller's own request, if it fits and a repair is all that was done to it. */
  #asItCame(repaired: Try<Request>): Try<Request> | undefined {
    const { request, messages } = this.read.conversation;
    const { tryOptions, report, outputTokens } = repaired;
    if (report.status !== "repaired" || outputTokens !== undefined) return undefined;
    const { used, limit } = this.#meter(tryOptions).measure(request);
    if (used > limit) return undefined;
    const sizes = { used, usedBefore: used, limit, ratio: used / limit };
    const untouched = {
      status: "unchanged" as const,
      messages: messages.map(() => "kept" as const),
    };
    const asItCame = { ...report, ...sizes, ...untouched, repairs: [] };
    return { ...repaired, request, report: asItCame, repaired };
  }

  /** The request without its thinking, if that is what was refused, or else repaired. */
  async #mended(refused: Try<Request>, { isStaleThinking }: ProviderError) {
    const { tryOptions, draft, repaired } = refused;
    const isSigned = draft?.shown.some((entry) =>
      entry?.parts.some((part) => part.kind === "reasoning" && part.boundToPrefix),
    );
    if (isStaleThinking && isSigned && !tryOptions.dropsThinking) {
      // New thinking is signed for the repaired prefix, so that has to stay.
      this.remembered.needsRepair = true;
      const retry = { dropsThinking: true, isRetry: true, mayRestore: false };
      return this.#prepare(
        { ...tryOptions, ...retry },
        this.#smallerTries > 0 ? "overflow" : "size",
      );
    }
    if (repaired || this.#triedRepair) this.remembered.needsRepair = repaired !== undefined;
    this.#triedRepair = repaired !== undefined;
    return repaired;
  }

  async #smaller(refused: Try<Request>, refusal: ProviderError) {
    const { budgetKey, conversation, emit } = this.read;
    const retry = this.#smallerTries;
    emit({ type: "overflow", limit: refusal.limit, used: refusal.used, retry });
    const isReserve = refusal.kind === "output-reserve";
    if (conversation.heldByProvider || (isReserve && !refusal.limit))
      return withLessOutput(refused, refusal, retry, this.#run);

    // A refusal's count may be only a lower bound, so it can raise ours but not lower it.
    const ours = this.#meter(this.#firstOptions).measure(refused.request).used;
    const theirs = refusal.isAllowance ? 0 : (refusal.used ?? 0);
    const isHigher = theirs > ours && theirs <= ours * COUNT_ERROR;
    if (isHigher) this.#refusedCount = { request: refused.request, inputTokens: theirs };
    const countScale = isHigher ? theirs / ours : refused.tryOptions.countScale;
    const size = this.#sizeOf(refused, Math.round(ours * countScale));
    const outputTokens = refused.outputTokens ?? budgetKey.maxOutputTokens;
    const earlier = refused.tryOptions.learnt ?? this.#budgets.learnt.get(budgetKey);
    const learnt = narrowLimit(earlier, refusal, { size, outputTokens, retry });
    const tryOptions = {
      ...refused.tryOptions,
      learnt,
      countScale,
      isRetry: true,
      mayRestore: false,
    };
    const next = await this.#prepare(tryOptions, "overflow");
    const isSmaller =
      this.#sizeOf(next)[learnt.about] < size[learnt.about] ||
      (next.outputTokens ?? Infinity) < (outputTokens ?? 0);
    const mayBeSent = next.report.reason !== "cannotFit" || (tryOptions.bestEffort && !isReserve);
    return isSmaller && mayBeSent
      ? next
      : withLessOutput({ ...refused, tryOptions }, refusal, retry, this.#run);
  }

  async #prepare(tryOptions: TryOptions, cause: Call["cause"], focus?: string) {
    const read = { ...this.read, budgetKey: this.#keyFor(tryOptions) };
    try {
      const planned = await this.preparer.prepare(read, cause, focus);
      return withRoomForInput({ ...planned, tryOptions }, this.#run);
    } catch (error) {
      if (!tryOptions.bestEffort && !tryOptions.isRetry) throw error;
      const warn = (code: string, message: string) =>
        tryOptions.bestEffort && this.#run.warn(code, message);
      return { ...fallbackRequest(error, read, this.#budgets, warn), tryOptions } as Try<Request>;
    }
  }

  /** Keeps a limit that this call's refusals have shown. */
  #trustLimitOf({ tryOptions: { learnt } }: Try<Request>): void {
    const { budgetKey, options } = this.read;
    if (!learnt || learnt === this.#firstOptions.learnt || isPreview(options)) return;
    const { listed, isGuessed } = this.#budgets.windowOf(budgetKey);
    const knowsWindow = listed !== undefined && !isGuessed;
    this.#budgets.learnt.trust(budgetKey, learnt, {
      wasTest: !this.#firstOptions.learnt,
      knowsWindow,
    });
    this.remembered.restoreChances = RESTORE_CHANCES;
  }

  #sizeOf({ draft, request, report }: Try<Request>, tokens = report.used) {
    const { conversation } = this.read;
    const isGiven = request === conversation.request;
    const { format } = conversation;
    const entries =
      draft?.shown ?? (isGiven ? conversation : readConversation(request, { format })).entries;
    return sizeOf(entries, tokens);
  }

  #keyFor(tryOptions: TryOptions): BudgetKey {
    return { ...this.read.budgetKey, tryOptions };
  }

  #meter(tryOptions: TryOptions) {
    return this.#budgets.meterFor(this.#keyFor(tryOptions));
  }
}

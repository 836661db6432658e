import { readConversation } from "@elbowroom/messages/entries";
import { type LearntLimits, narrowLimit, type ProviderError } from "@elbowroom/token-budget";
import type { ReadRequest } from "../call.js";
import type { TryOptions } from "../limits/meter.js";
import { sizeOf } from "../limits/request-size.js";
import type { Goals } from "../plan/thresholds.js";
import type { Preparer } from "../prepare.js";
import { untouched } from "../report.js";
import { fallbackRequest } from "./fallback-request.js";
import { withLessOutput, withRoomForInput } from "./output-limit.js";
import type { Try } from "./try.js";
import { actOnUsage } from "./usage.js";

/** Each is a fifth smaller again, so the last is a tenth of the first. */
const MAX_SMALLER_TRIES = 4;
/** A refusal's count that is further above ours than this is of something else. */
const COUNT_ERROR = 2;
/** A wrong limit is put to the test within this many calls. */
const RESTORE_CHANCES = 3;

/** What `run` remembers of one conversation. Forgetting it costs a refusal. */
export interface Remembered {
  readonly scope: string;
  /** Its provider took it only once it was repaired. */
  needsRepair: boolean;
  /** It was compacted for a limit that may be wrong, so this many calls see if it fits whole. */
  restoreChances: number;
}

/** Prepares each try of one `run`. Nothing that a refusal says is kept until a try is taken. */
export class Tries<Request> {
  readonly #limits: LearntLimits;
  readonly #firstOptions: TryOptions;
  #smallerTries = 0;
  #triedRepair = false;
  /** The provider's own count of a request that it refused. It is learnt with the next usage. */
  #refusedCount: { request: unknown; inputTokens: number } | undefined;

  constructor(
    private readonly preparer: Preparer,
    private readonly read: ReadRequest<Request>,
    private readonly remembered: Remembered,
    bestEffort: boolean,
  ) {
    const { budgetKey, options } = read;
    const limits = preparer.budgets.learnt;
    this.#limits = limits;
    const learnt = options.preview ? limits.get(budgetKey) : limits.takeForCall(budgetKey);
    const mayRestore = !learnt && remembered.restoreChances > 0;
    const untried = { countScale: 1, isRetry: false, dropsThinking: false };
    this.#firstOptions = { learnt, bestEffort, mayRestore, ...untried };
  }

  async first(focus: string | undefined): Promise<Try<Request>> {
    const tryOptions = this.#firstOptions;
    const first = await this.#prepare(tryOptions, focus === undefined ? "size" : "manual", focus);
    const { actions } = first.report;
    if (!this.read.options.preview && !actions.includes("restore")) {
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
    if (options.preview || conversation.heldByProvider) return;
    if (taken.report.actions.includes("restore")) this.remembered.restoreChances = 0;
    this.#trustLimitOf(taken);
    this.#limits.accept(budgetKey, this.#sizeOf(taken));
    await taken.save?.();
  }

  /** What takes the usage of this try, now or when its stream ends. */
  observerOf({ request, report, tryOptions }: Try<Request>): (usage: unknown) => void {
    const { budgetKey, options } = this.read;
    if (options.preview) return () => {};
    const { budget } = this.#meter(tryOptions);
    const observe = unlessUnreadable(() => budget.observerFor(request, budgetKey));
    let refused = this.#refusedCount;
    return (usage) =>
      unlessUnreadable(() => {
        if (refused) budget.observe(refused.request, refused, budgetKey);
        refused = undefined;
        const verdict = observe?.(usage);
        if (verdict) actOnUsage(verdict, usage, report, this.#limits, this.read);
      });
  }

  /** The caller's own request, if it fits and a repair is all that was done to it. */
  #asItCame(repaired: Try<Request>): Try<Request> | undefined {
    const { request } = this.read.conversation;
    const { tryOptions, report, outputTokens } = repaired;
    if (report.status !== "repaired" || outputTokens !== undefined) return undefined;
    const sizes = this.#meter(tryOptions).measure(request);
    if (sizes.used > sizes.limit) return undefined;
    const { actions, attempts, summarizing, waitedMs } = report;
    const asItCame = { ...untouched(this.read, sizes), actions, attempts, summarizing, waitedMs };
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
      const cause = this.#smallerTries > 0 ? "overflow" : "size";
      return this.#prepare({ ...tryOptions, ...retry }, cause);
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
      return withLessOutput(refused, refusal, retry, this.read);

    // A refusal's count may be only a lower bound, so it can raise ours but not lower it.
    const ours = this.#meter(this.#firstOptions).measure(refused.request).used;
    const theirs = refusal.isAllowance ? 0 : (refusal.used ?? 0);
    const isHigher = theirs > ours && theirs <= ours * COUNT_ERROR;
    if (isHigher) this.#refusedCount = { request: refused.request, inputTokens: theirs };
    const countScale = isHigher ? theirs / ours : refused.tryOptions.countScale;
    const size = this.#sizeOf(refused, Math.round(ours * countScale));
    const outputTokens = refused.outputTokens ?? budgetKey.maxOutputTokens;
    const earlier = refused.tryOptions.learnt ?? this.#limits.get(budgetKey);
    const learnt = narrowLimit(earlier, refusal, { size, outputTokens, retry });
    const changes = { learnt, countScale, isRetry: true, mayRestore: false };
    const tryOptions = { ...refused.tryOptions, ...changes };
    const next = await this.#prepare(tryOptions, "overflow");
    const isSmaller =
      this.#sizeOf(next)[learnt.about] < size[learnt.about] ||
      (next.outputTokens ?? Infinity) < (outputTokens ?? 0);
    const mayBeSent = next.report.reason !== "cannotFit" || (tryOptions.bestEffort && !isReserve);
    return isSmaller && mayBeSent
      ? next
      : withLessOutput({ ...refused, tryOptions }, refusal, retry, this.read);
  }

  async #prepare(
    tryOptions: TryOptions,
    cause: Goals["cause"],
    focus?: string,
  ): Promise<Try<Request>> {
    const read = { ...this.read, budgetKey: { ...this.read.budgetKey, tryOptions } };
    try {
      const planned = await this.preparer.prepare(read, cause, focus);
      return withRoomForInput({ ...planned, tryOptions }, this.#meter(tryOptions), read);
    } catch (error) {
      if (!tryOptions.bestEffort && !tryOptions.isRetry) throw error;
      return { ...fallbackRequest(error, read, this.#meter(tryOptions)), tryOptions };
    }
  }

  /** Keeps a limit that this call's refusals have shown. */
  #trustLimitOf({ tryOptions: { learnt } }: Try<Request>): void {
    const { budgetKey, options } = this.read;
    if (!learnt || learnt === this.#firstOptions.learnt || options.preview) return;
    const { listed, isGuessed } = this.#meter(this.#firstOptions).window;
    const knowsWindow = listed !== undefined && !isGuessed;
    this.#limits.trust(budgetKey, learnt, { wasTest: !this.#firstOptions.learnt, knowsWindow });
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

  #meter(tryOptions: TryOptions) {
    return this.preparer.budgets.meterFor({ ...this.read.budgetKey, tryOptions });
  }
}

/** A request or usage that cannot be read teaches nothing, and the reply is still good. */
function unlessUnreadable<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

import { readConversation, readSettings, withOutputLimit } from "@elbowroom/messages/entries";
import {
  narrowLimit,
  type ProviderError,
  readUsage,
  type UsageVerdict,
} from "@elbowroom/token-budget";
import type { Call } from "../call.js";
import type { Budgets } from "../limits/budgets.js";
import type { BudgetKey, TryOptions } from "../limits/meter.js";
import { sizeOf } from "../limits/request-size.js";
import { isUnbounded, leastReserve } from "../limits/sizing.js";
import { isPreview } from "../options.js";
import type { Planned, Preparer, ReadRequest } from "../prepare.js";
import type { Report } from "../report.js";
import type { Remembered } from "./conversations.js";
import { fallbackRequest } from "./fallback-request.js";

/** Each is a fifth smaller again, so the last is a tenth of the first. */
const MAX_SMALLER_TRIES = 4;
/** An output limit lowered to the very token would fail on any change in the input. */
const OUTPUT_SLACK_SHARE = 0.95;
/** A refusal's count that is further above ours than this is of something else. */
const COUNT_ERROR = 2;
/** A wrong limit is put to the test within this many calls. */
const RESTORE_CHANCES = 3;
/** More than a gateway's own prompt, so worth a warning. */
const ODD_SURPLUS_TOKENS = 8_000;

/** A request to send, and how it was prepared. */
export interface Try<Request> extends Planned<Request> {
  tryOptions: TryOptions;
  /** Its output limit, where that is lower than the caller's. */
  outputTokens?: number;
  /** For a request that goes as it came: what to send if it is refused as invalid. */
  repaired?: Try<Request>;
}

/** Prepares each try of one `run`. Nothing that a refusal says is kept until a try is taken. */
export class Tries<Request> {
  readonly #budgets: Budgets;
  readonly #firstOptions: TryOptions;
  #smallerTries = 0;
  #triedRepair = false;
  /** The provider's own count of a request that it refused. */
  #refusedCount: { request: Request; inputTokens: number } | undefined;

  constructor(
    private readonly preparer: Preparer,
    private readonly read: ReadRequest<Request>,
    private readonly remembered: Remembered,
    bestEffort: boolean,
  ) {
    const { budgetKey, options } = read;
    this.#budgets = preparer.budgets;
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
  observerOf({ request, report }: Try<Request>): (usage: unknown) => void {
    const { budgetKey, options } = this.read;
    if (isPreview(options)) return () => {};
    const budget = this.#budgets.budgetFor(budgetKey);
    const given = { format: budgetKey.format, scope: budgetKey.scope };
    const observe = unlessUnreadable(() => budget.observerFor(request, given));
    return (usage) =>
      unlessUnreadable(() => {
        const refused = this.#refusedCount;
        this.#refusedCount = undefined;
        if (refused) budget.observe(refused.request, refused, given);
        const verdict = observe?.(usage);
        if (verdict) this.#actOn(verdict, report, readUsage(usage)?.inputTokens ?? 0);
      });
  }

  #actOn(verdict: UsageVerdict, report: Report, reported: number): void {
    const { conversation, budgetKey } = this.read;
    if (verdict.kind === "believed") this.#budgets.learnt.noteRead(budgetKey, verdict.inputTokens);
    else if (verdict.kind === "cut") {
      this.#budgets.learnt.noteCut(budgetKey, verdict.contextWindow);
      const message = `The server cuts each prompt to ${verdict.contextWindow} tokens, and reports no error. Requests are kept within that from now on. To have more, raise its context length and restart this program.`;
      this.#warn("PROMPT_CUT", message);
    } else if (reported > Math.min(report.limit, report.used + ODD_SURPLUS_TOKENS)) {
      // What a provider's own tools read is added to the input.
      if (readSettings(conversation).tools.some(({ builtIn }) => builtIn)) return;
      const message = `The provider reported ${reported} input tokens for a request of about ${report.used}. That was ignored.`;
      this.#warn("USAGE_IGNORED", message);
    }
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
      return this.#withLessOutput(refused, refusal);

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
      : this.#withLessOutput({ ...refused, tryOptions }, refusal);
  }

  async #prepare(tryOptions: TryOptions, cause: Call["cause"], focus?: string) {
    const read = { ...this.read, budgetKey: this.#keyFor(tryOptions) };
    try {
      return this.#settled({ ...(await this.preparer.prepare(read, cause, focus)), tryOptions });
    } catch (error) {
      if (!tryOptions.bestEffort && !tryOptions.isRetry) throw error;
      const warn = (code: string, message: string) =>
        tryOptions.bestEffort && this.#warn(code, message);
      return { ...fallbackRequest(error, read, this.#budgets, warn), tryOptions } as Try<Request>;
    }
  }

  /** Makes the request and its report agree with what was given up for the input. */
  #settled(planned: Try<Request>): Try<Request> {
    const { draft, report, tryOptions } = planned;
    if (isUnbounded(report.limit))
      return { ...planned, report: { ...report, limit: Infinity, ratio: 0 } };
    const { used } = report;
    if (draft?.meter.isStretched) {
      const meter = this.#meter(tryOptions);
      const limit = Math.max(meter.measure(planned.request).limit, ...meter.looserLimits());
      if (used > limit) {
        const message = `What cannot shrink leaves no room within ${limit} tokens, so ${used} were sent. Shorten the system prompt or the tools, or raise the limit.`;
        this.#warn("CANNOT_FIT", message);
        const overrun = { status: "passedThrough", reason: "cannotFit" } as const;
        return { ...planned, report: { ...report, ...overrun, limit, ratio: used / limit } };
      }
    } else if (!draft || !tryOptions.learnt?.includesReply) return planned;
    const { current: window = Infinity } = this.#budgets.windowOf(this.#keyFor(tryOptions));
    const asked = this.read.budgetKey.maxOutputTokens ?? 0;
    if (used + asked <= window) return planned;
    // Half is what the input leaves at its fullest, so the figure holds from step to step.
    const spare = Math.floor(Math.min(window - used / OUTPUT_SLACK_SHARE, window / 2));
    return this.#withOutput(planned, Math.max(spare, leastReserve(window, asked)));
  }

  #withLessOutput(refused: Try<Request>, { kind, limit, used = 0, isAllowance }: ProviderError) {
    if ((kind !== "output-reserve" && !isAllowance) || !limit) return undefined;
    const input = (!isAllowance && used) || refused.report.used;
    const room = Math.floor((limit - input) * OUTPUT_SLACK_SHARE ** this.#smallerTries);
    const asked = refused.outputTokens ?? this.read.budgetKey.maxOutputTokens ?? 0;
    return room >= 1 && room < asked ? this.#withOutput(refused, room) : undefined;
  }

  #withOutput(given: Try<Request>, outputTokens: number): Try<Request> {
    const { format, maxOutputTokens } = this.read.budgetKey;
    const message = `The input leaves no room for a reply of ${maxOutputTokens} tokens, so ${outputTokens} were asked for.`;
    this.#warn("OUTPUT_LOWERED", message);
    const request = withOutputLimit(readConversation(given.request, { format }), outputTokens);
    return { ...given, request, outputTokens };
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

  /** An agent would meet the same warning on every step. */
  #warn(code: string, message: string): void {
    const { warned } = this.remembered;
    if (warned.has(code) || isPreview(this.read.options)) return;
    warned.add(code);
    this.read.emit({ type: "warning", code, message });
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

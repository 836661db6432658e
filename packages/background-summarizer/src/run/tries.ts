import { readConversation, readSettings, withOutputLimit } from "@elbowroom/messages/entries";
import { type ProviderError, readUsage } from "@elbowroom/token-budget";
import type { Call } from "../call.js";
import { DEFAULTS } from "../defaults.js";
import type { Budgets } from "../limits/budgets.js";
import { measureAtFault, NO_LESSON, narrowed } from "../limits/lesson.js";
import { type Load, loadOf, type Measure } from "../limits/load.js";
import type { BudgetKey, Terms } from "../limits/meter.js";
import { isUnbounded, leastReserve } from "../limits/sizing.js";
import { isPreview } from "../options.js";
import type { Planned, Preparer, ReadRequest } from "../prepare.js";
import { despite } from "./best-effort.js";
import type { Remembered } from "./conversations.js";
import { judgeUsage } from "./usage.js";

/** A request to send, and the terms that it was prepared on. */
export interface Try<Request> extends Planned<Request> {
  terms: Terms;
  /** What the refusal before it was about. */
  measure?: Measure;
}

/** Prepares each try of one `run`. Nothing that a refusal says is kept until a try is taken. */
export class Tries<Request> {
  readonly #budgets: Budgets;
  readonly #isTest: boolean;
  readonly #firstTerms: Terms;
  readonly #followsIncredible: boolean;
  /** The provider's own count of a request that it refused. */
  #refusedCount: { request: Request; inputTokens: number } | undefined;
  #hasUsage = false;

  constructor(
    private readonly preparer: Preparer,
    private readonly read: ReadRequest<Request>,
    private readonly remembered: Remembered,
    bestEffort: boolean,
  ) {
    const { learnt } = preparer.budgets;
    const { budgetKey, options } = read;
    const lesson = isPreview(options) ? learnt.get(budgetKey) : learnt.takeForCall(budgetKey);
    const mayRestore = !lesson && remembered.restoreChances > 0;
    this.#budgets = preparer.budgets;
    this.#isTest = !lesson;
    this.#firstTerms = { lesson, countScale: 1, bestEffort, isRetry: false, mayRestore };
    this.#followsIncredible = remembered.wasUsageIncredible;
  }

  async first(focus: string | undefined): Promise<Try<Request>> {
    const terms = this.#firstTerms;
    const first = await this.#prepare(terms, focus === undefined ? "size" : "manual", focus);
    if (isPreview(this.read.options)) return first;
    const { actions } = first.report;
    const isSuspect = this.remembered.suspectCalls-- > 0 || terms.lesson !== undefined;
    if (actions.includes("restore")) return first;
    if (isSuspect && actions.length > 0) this.#doubt();
    else if (terms.mayRestore) this.remembered.restoreChances--;
    return first;
  }

  /** The caller's own request, if it fits and a repair is all that was done to it. */
  asItCame(repaired: Try<Request>): Try<Request> | undefined {
    const { request, messages } = this.read.conversation;
    if (repaired.report.status !== "repaired") return undefined;
    const { used, limit } = this.#meter(repaired.terms).measure(request);
    if (used > limit) return undefined;
    const sizes = { used, usedBefore: used, limit, ratio: used / limit };
    const untouched = {
      status: "unchanged" as const,
      messages: messages.map(() => "kept" as const),
    };
    return {
      ...repaired,
      request,
      report: { ...repaired.report, ...sizes, ...untouched, repairs: [] },
    };
  }

  /** A try with a better chance than the refused one, if there is any. */
  async after(refused: Try<Request>, refusal: ProviderError, retry: number) {
    const { budgetKey, conversation } = this.read;
    const isReserve = refusal.kind === "output-reserve";
    if (conversation.heldByProvider || (isReserve && !refusal.limit))
      return this.#withLessOutput(refused, refusal, retry);

    // A refusal's count may be only a lower bound, so it can raise ours but not lower it.
    const ours = this.#meter(this.#firstTerms).measure(refused.request).used;
    const { used: theirs = 0 } = refusal;
    const isHigher = theirs > ours && theirs <= ours * DEFAULTS.learning.countError;
    if (isHigher) this.#refusedCount = { request: refused.request, inputTokens: theirs };
    const countScale = isHigher ? theirs / ours : refused.terms.countScale;
    const load = this.#loadOf(refused, Math.round(ours * countScale));
    const earlier = refused.terms.lesson ?? this.#budgets.learnt.get(budgetKey) ?? NO_LESSON;
    const outputTokens = budgetKey.maxOutputTokens;
    const lesson = narrowed(earlier, refusal, { load, outputTokens, retry });
    const terms = { ...refused.terms, lesson, countScale, isRetry: true, mayRestore: false };
    const measure = measureAtFault(refusal, load);
    const next = { ...(await this.#prepare(terms, "overflow")), measure };
    const isSmaller = this.#loadOf(next)[measure] < load[measure];
    const mayBeSent = next.report.reason !== "cannotFit" || (terms.bestEffort && !isReserve);
    if (isSmaller && mayBeSent) return next;
    return this.#withLessOutput({ ...refused, terms, measure }, refusal, retry);
  }

  /** Keeps what a try that the provider took has shown. */
  async accepted(taken: Try<Request>): Promise<void> {
    const { budgetKey, conversation, options } = this.read;
    if (isPreview(options) || conversation.heldByProvider) return;
    const { terms, report, measure } = taken;
    const { learnt } = this.#budgets;
    if (terms.lesson && measure) {
      const { listed, isGuessed } = this.#budgets.windowOf(budgetKey);
      const knowsWindow = listed !== undefined && !isGuessed;
      const recovery = { lesson: terms.lesson, measure, wasTest: this.#isTest, knowsWindow };
      learnt.believe(budgetKey, recovery);
    }
    learnt.accept(budgetKey, this.#loadOf(taken));
    // A stream's usage comes later, and corrects this in its turn.
    if (this.#refusedCount && !this.#hasUsage) {
      const { request, inputTokens } = this.#refusedCount;
      this.#meter(terms).observe(request, { inputTokens });
    }
    if (terms.isRetry) this.#doubt();
    else if (report.actions.includes("restore")) this.remembered.restoreChances = 0;
    await taken.save?.();
  }

  /** What takes the usage of this try, now or when its stream ends. */
  observerOf({ request, report, terms }: Try<Request>): (usage: unknown) => void {
    const { conversation, budgetKey, options } = this.read;
    if (isPreview(options)) return () => {};
    // By the time usage comes, the caller may have added the reply to the list that was sent.
    const sent = withOwnList(request, conversation.listPath);
    const observe = (usage: unknown) => {
      const reported = readUsage(usage)?.inputTokens;
      if (!reported) return;
      const verdict = judgeUsage(reported, {
        tokens: conversation.heldByProvider ? Infinity : report.used,
        limit: report.limit,
        contextWindow: this.#budgets.windowOf(budgetKey).listed,
        followsIncredible: this.#followsIncredible,
      });
      this.#hasUsage = true;
      this.remembered.wasUsageIncredible = verdict.isIncredible;
      if (verdict.isHigh) this.remembered.suspectCalls = DEFAULTS.learning.restoreChances;
      if (verdict.isBelieved) this.#meter(terms).observe(sent, usage);
      // What a provider's own tools read is added to the input.
      if (verdict.isOdd && !readSettings(conversation).tools.some(({ builtIn }) => builtIn)) {
        const message = `The provider reported ${reported} input tokens for a request of about ${report.used}. That was ignored.`;
        this.#warn("USAGE_IGNORED", message);
      }
    };
    return (usage) => {
      try {
        observe(usage);
      } catch {
        // Usage that cannot be read teaches nothing, and the reply is still good.
      }
    };
  }

  async #prepare(terms: Terms, cause: Call["cause"], focus?: string): Promise<Try<Request>> {
    const read = { ...this.read, budgetKey: this.#keyFor(terms) };
    try {
      return this.#settled({ ...(await this.preparer.prepare(read, cause, focus)), terms });
    } catch (error) {
      if (!terms.bestEffort && !terms.isRetry) throw error;
      const warn = (code: string, message: string) => terms.bestEffort && this.#warn(code, message);
      return { ...despite(error, read, this.#budgets, warn), terms };
    }
  }

  /** Makes the request and its report agree with what the planner gave up for the newest round. */
  #settled(planned: Try<Request>): Try<Request> {
    const { draft, report, terms } = planned;
    if (isUnbounded(report.limit))
      return { ...planned, report: { ...report, limit: Infinity, ratio: 0 } };
    if (!draft?.meter.isStretched) return planned;
    const { used } = report;
    const meter = this.#meter(terms);
    const limit = Math.max(meter.measure(planned.request).limit, ...meter.looserLimits());
    if (used > limit) {
      const message = `What cannot shrink leaves no room within ${limit} tokens, so ${used} were sent. Shorten the system prompt or the tools, or raise the limit.`;
      this.#warn("CANNOT_FIT", message);
      const overrun = { status: "passedThrough", reason: "cannotFit" } as const;
      return { ...planned, report: { ...report, ...overrun, limit, ratio: used / limit } };
    }
    const { current: window = Infinity } = this.#budgets.windowOf(this.#keyFor(terms));
    const asked = this.read.budgetKey.maxOutputTokens ?? 0;
    if (used + asked <= window) return planned;
    const spare = Math.floor(window - used / DEFAULTS.outputSlackShare);
    return this.#withOutput(planned, Math.max(spare, leastReserve(window, asked)));
  }

  #withLessOutput(refused: Try<Request>, refusal: ProviderError, retry: number) {
    if (refusal.kind !== "output-reserve" || !refusal.limit) return undefined;
    const used = refusal.used ?? refused.report.used;
    const room = Math.floor((refusal.limit - used) * DEFAULTS.outputSlackShare ** retry);
    const isLess = room >= 1 && room < (this.read.budgetKey.maxOutputTokens ?? 0);
    return isLess ? this.#withOutput(refused, room) : undefined;
  }

  #withOutput(given: Try<Request>, tokens: number): Try<Request> {
    const { format, maxOutputTokens } = this.read.budgetKey;
    const message = `The input leaves no room for a reply of ${maxOutputTokens} tokens, so ${tokens} were asked for.`;
    this.#warn("OUTPUT_LOWERED", message);
    const request = withOutputLimit(readConversation(given.request, { format }), tokens);
    return { ...given, request };
  }

  #loadOf({ draft, request, report }: Try<Request>, tokens = report.used): Load {
    const { conversation } = this.read;
    const isGiven = request === conversation.request;
    const { format } = conversation;
    const entries =
      draft?.shown ?? (isGiven ? conversation : readConversation(request, { format })).entries;
    return loadOf(entries, tokens);
  }

  #doubt(): void {
    this.remembered.restoreChances = DEFAULTS.learning.restoreChances;
  }

  #keyFor(terms: Terms): BudgetKey {
    return { ...this.read.budgetKey, terms };
  }

  #meter(terms: Terms) {
    return this.#budgets.meterFor(this.#keyFor(terms));
  }

  /** An agent would meet the same warning on every step. */
  #warn(code: string, message: string): void {
    const { warned } = this.remembered;
    if (warned.has(code) || isPreview(this.read.options)) return;
    warned.add(code);
    this.read.emit({ type: "warning", code, message });
  }
}

function withOwnList<Request>(request: Request, listPath: string): unknown {
  const list = Array.isArray(request) ? request : (request as Record<string, unknown>)[listPath];
  if (!Array.isArray(list)) return request;
  return Array.isArray(request) ? [...list] : { ...request, [listPath]: [...list] };
}

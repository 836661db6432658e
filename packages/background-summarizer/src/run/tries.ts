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
  readonly #lastUsage: Remembered["usage"];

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
    this.#firstTerms = { lesson, bestEffort, isRetry: false, mayRestore };
    this.#lastUsage = remembered.usage;
  }

  async first(focus: string | undefined): Promise<Try<Request>> {
    const terms = this.#firstTerms;
    return this.#prepare(terms, focus === undefined ? "size" : "manual", focus);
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

    const load = this.#loadAfter(refused, refusal);
    const earlier = refused.terms.lesson ?? this.#budgets.learnt.get(budgetKey) ?? NO_LESSON;
    const outputTokens = budgetKey.maxOutputTokens;
    const lesson = narrowed(earlier, refusal, { load, outputTokens, retry });
    const terms = { ...refused.terms, lesson, isRetry: true, mayRestore: false };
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

    const { remembered } = this;
    const isDoubtful = terms.lesson !== undefined || this.#lastUsage !== "asExpected";
    if (report.actions.includes("restore")) remembered.restoreChances = 0;
    else if (isDoubtful && report.actions.length > 0)
      remembered.restoreChances = DEFAULTS.learning.restoreChances;
    else if (terms.mayRestore) remembered.restoreChances--;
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
        lastUsage: this.#lastUsage,
      });
      this.remembered.usage = verdict.usage;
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

  /** A refusal's count may be only a lower bound, so it can raise ours but not lower it. */
  #loadAfter(refused: Try<Request>, { used = 0 }: ProviderError): Load {
    const meter = this.#meter(refused.terms);
    const ours = meter.measure(refused.request).used;
    if (used > ours && used <= ours * DEFAULTS.learning.countError)
      meter.observe(refused.request, { inputTokens: used });
    return this.#loadOf(refused, meter.measure(refused.request).used);
  }

  #loadOf({ draft, request, report }: Try<Request>, tokens = report.used): Load {
    const { conversation } = this.read;
    const isGiven = request === conversation.request;
    const { format } = conversation;
    const entries =
      draft?.shown ?? (isGiven ? conversation : readConversation(request, { format })).entries;
    return loadOf(entries, tokens);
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

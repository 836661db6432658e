import type { FormatName } from "@elbowroom/messages";
import {
  type Budget,
  type BudgetOptions,
  createBudget,
  getModel,
  inputLimitOf,
  isLocalModel,
  LearntLimits,
} from "@elbowroom/token-budget";
import { LRUCache } from "lru-cache";
import type { Emit } from "../events.js";
import type { Config } from "../options.js";
import type { BudgetKey, RequestMeter } from "./meter.js";
import { knownLimits, lowerOf, measuresOf } from "./request-size.js";
import { definedSizes, isUnbounded, leastReserve, limitIn, sizedFor, UNBOUNDED } from "./sizing.js";

const MAX_MODELS = 100;
const MAX_WARNINGS = 1_000;

/** A budget for each model in use, narrowed by what its provider has refused. */
export class Budgets {
  readonly learnt: LearntLimits;
  readonly #config: Config;
  readonly #configured: Budget | undefined;
  readonly #byModel = new LRUCache<string, Budget>({ max: MAX_MODELS });
  readonly #warned = new LRUCache<string, true>({ max: MAX_WARNINGS });

  constructor(config: Config) {
    this.#config = config;
    this.learnt = new LearntLimits(() => config.clock.epochMs());
    // Made now, so that a bad option or an unknown model is refused at once.
    if (config.budget) this.#configured = config.budget;
    else if (config.model !== undefined) this.#configured = createBudget(config);
    else createBudget({ maxInputTokens: UNBOUNDED, ...definedSizes(config) });
  }

  meterFor(budgetKey: BudgetKey): RequestMeter {
    const { format, scope, tryOptions } = budgetKey;
    const { model, budget, learnt, isGuessed } = this.#sizesFor(budgetKey);
    const { tokens: _, ...refused } = learnt?.limits ?? {};
    // With limits on media alone, a request is still planned, and a checkpoint holds no Infinity.
    const noLimit = measuresOf(refused).length > 0 ? UNBOUNDED : Infinity;
    const narrow = (limit: number, outputTokens: number | undefined) => {
      const isReplaced = isGuessed && learnt?.contextWindow !== undefined;
      const ours = isReplaced ? (this.#config.maxInputTokens ?? Infinity) : limit;
      const least = learnt ? Math.min(ours, inputLimitOf(learnt, model, outputTokens)) : ours;
      return isUnbounded(least) ? noLimit : least;
    };
    const reserve = this.#reserveOf(budgetKey);
    const given = { format, scope };
    // Only `run` sees the usage that shows whether a local server has its namesake's window.
    const { budget: own, contextWindow, maxInputTokens } = this.#config;
    const isUnchecked =
      !(tryOptions ?? learnt ?? own ?? contextWindow ?? maxInputTokens) && isLocalModel(model);
    return {
      model,
      tryOptions,
      knowsLimit: !isUnchecked && narrow(budget.limit, reserve) < Infinity,
      media: { all: lowerOf(knownLimits(budgetKey.model ?? model), refused), refused },
      measure(request) {
        const { used, limit } = budget.measure(request, given);
        return {
          used: Math.round(used * (tryOptions?.countScale ?? 1)),
          limit: narrow(limit, reserve),
        };
      },
      countText: (text) => budget.countText(text, given),
      limitBeside: (outputTokens) =>
        narrow(this.#limitBeside(budget, model, outputTokens), outputTokens),
      looserLimits: () => (tryOptions ? this.#looserLimits(budgetKey) : []),
    };
  }

  /** The budget that counts for this model, and learns from its usage. */
  budgetFor(budgetKey: BudgetKey): Budget {
    return this.#sizesFor(budgetKey).budget;
  }

  /** The model's window: as listed or configured, and as it stands after what was learnt. */
  windowOf(budgetKey: BudgetKey) {
    const { model, budget, learnt, isGuessed } = this.#sizesFor(budgetKey);
    const listed = budget.contextWindow;
    const named = learnt?.contextWindow;
    const current = isGuessed ? (named ?? listed) : Math.min(named ?? Infinity, listed ?? Infinity);
    return { model, listed, current: current === Infinity ? undefined : current, isGuessed };
  }

  /** Says once for each model that its window is a relative's. */
  warnIfGuessed(budgetKey: BudgetKey, emit: Emit): void {
    const { model, listed, isGuessed } = this.windowOf(budgetKey);
    if (!isGuessed || !this.isFirstWarning("GUESSED_WINDOW", model)) return;
    const relative = getModel(model ?? "")?.guessedFrom;
    const message = `The model ${JSON.stringify(model)} is not in the catalog, so it gets the window of ${relative}, ${listed} tokens. An overflow corrects that, and so does contextWindow.`;
    emit({ type: "warning", code: "GUESSED_WINDOW", message });
  }

  /** The summarizer's meter: `meter` itself, unless it is another model or has its own window. */
  summarizerMeter(meter: RequestMeter, format: FormatName): RequestMeter {
    const { summaryModel, summaryContextWindow, tokenizer, margin } = this.#config;
    const model = summaryModel ?? meter.model;
    const isOwn = model === meter.model;
    const contextWindow =
      summaryContextWindow ?? (isOwn ? undefined : getModel(model ?? "")?.contextWindow);
    if (contextWindow === undefined) return { ...meter, model };
    const own = isOwn && { tokenizer, margin };
    const options = { model, format, contextWindow: Math.floor(contextWindow), ...own };
    const budget = createBudget(options);
    return {
      model,
      knowsLimit: true,
      media: meter.media,
      looserLimits: () => [],
      measure: (request) => budget.measure(request),
      countText: (text) => budget.countText(text),
      limitBeside: (outputTokens) => limitIn(options, outputTokens),
    };
  }

  /** Whether this warning has not yet been given about this model, or other subject. */
  isFirstWarning(code: string, subject: string | undefined): boolean {
    const isKnown = this.#warned.get(`${code} ${subject}`);
    this.#warned.set(`${code} ${subject}`, true);
    return !isKnown;
  }

  /** Forgets the limits and the corrections that were learnt in a scope. */
  forget(scope: string): void {
    this.learnt.forget(scope);
    for (const budget of [this.#configured, ...this.#byModel.values()]) budget?.forget(scope);
  }

  #sizesFor(budgetKey: BudgetKey) {
    const { model, options } = this.#choose(budgetKey.model);
    const budget = options ? this.#cachedBudget(model, options) : (this.#configured as Budget);
    const { tryOptions } = budgetKey;
    const learnt = tryOptions ? tryOptions.learnt : this.learnt.get(budgetKey);
    const isSized = this.#config.budget || this.#config.contextWindow !== undefined;
    return { model, budget, learnt, isGuessed: !isSized && !!getModel(model ?? "")?.guessedFrom };
  }

  #reserveOf({ maxOutputTokens = 0 }: BudgetKey): number | undefined {
    return Math.max(maxOutputTokens, this.#config.maxOutputTokens ?? 0) || undefined;
  }

  /** A margin or a cap that the caller set stays, and a caller's budget may hold either. */
  #looserLimits(budgetKey: BudgetKey): number[] {
    const { budget, margin = 0, maxInputTokens } = this.#config;
    const { model, current: contextWindow } = this.windowOf(budgetKey);
    if (budget || contextWindow === undefined) return [];
    const reserve = this.#reserveOf(budgetKey);
    const cap = budgetKey.tryOptions?.learnt?.limits.tokens ?? Infinity;
    return [reserve, leastReserve(contextWindow, reserve)].map((outputTokens) =>
      Math.min(cap, limitIn({ model, contextWindow, margin, maxInputTokens }, outputTokens)),
    );
  }

  /** The configured model stands, unless the request names one with a smaller window. */
  #choose(requested: string | undefined): { model: string | undefined; options?: BudgetOptions } {
    const config = this.#config;
    const listed = requested === undefined ? undefined : getModel(requested);
    if (!this.#configured) {
      const isSized =
        listed || config.contextWindow !== undefined || config.maxInputTokens !== undefined;
      const window = config.contextWindow ?? listed?.contextWindow;
      return {
        model: requested,
        options: { ...sizedFor(config, window), ...(!isSized && { maxInputTokens: UNBOUNDED }) },
      };
    }
    const isSmaller =
      !config.budget &&
      listed &&
      listed.contextWindow !== getModel(config.model ?? "")?.contextWindow &&
      listed.contextWindow < (this.#configured.contextWindow ?? Infinity);
    if (!isSmaller) return { model: config.model ?? requested };
    return {
      model: requested,
      options: { ...sizedFor(config, listed.contextWindow), contextWindow: undefined },
    };
  }

  #cachedBudget(model: string | undefined, options: BudgetOptions): Budget {
    const budget = this.#byModel.get(model ?? "") ?? createBudget({ ...options, model });
    this.#byModel.set(model ?? "", budget);
    return budget;
  }

  #limitBeside(
    { contextWindow, limit }: Budget,
    model: string | undefined,
    outputTokens: number,
  ): number {
    if (contextWindow === undefined) return limit;
    const { budget, margin, maxInputTokens } = this.#config;
    if (!budget) return limitIn({ model, contextWindow, margin, maxInputTokens }, outputTokens);
    // A caller's budget may hold a cap that we cannot see.
    return limit + outputTokens <= contextWindow
      ? limit
      : limitIn({ model, contextWindow }, outputTokens);
  }
}

import type { FormatName } from "@elbowroom/messages";
import {
  type Budget,
  type BudgetOptions,
  createBudget,
  getModel,
  type ProviderError,
} from "@elbowroom/token-budget";
import { LRUCache } from "lru-cache";
import { DEFAULTS } from "../defaults.js";
import type { Config } from "../options.js";
import { LearntLimits, learntLimit } from "./learnt-limits.js";
import type { BudgetKey, Meter } from "./meter.js";
import { definedSizes, limitIn, sizedFor } from "./sizing.js";

const UNBOUNDED = Number.MAX_SAFE_INTEGER;

/** A budget for each model in use, narrowed by what its provider has refused. */
export class Budgets {
  readonly #config: Config;
  readonly #configured: Budget | undefined;
  readonly #byModel = new LRUCache<string, Budget>({ max: DEFAULTS.rememberedModels });
  readonly #learnt: LearntLimits;
  readonly #warned = new LRUCache<string, true>({ max: DEFAULTS.rememberedModels });

  constructor(config: Config) {
    this.#config = config;
    this.#learnt = new LearntLimits(config.clock);
    // Made now, so that a bad option or an unknown model is refused at once.
    if (config.budget) this.#configured = config.budget;
    else if (config.model !== undefined) this.#configured = createBudget(config);
    else createBudget({ maxInputTokens: UNBOUNDED, ...definedSizes(config) });
  }

  meterFor(budgetKey: BudgetKey): Meter {
    const { model, options } = this.#choose(budgetKey.model);
    const budget = options ? this.#budgetFor(model, options) : (this.#configured as Budget);
    const learnt = this.#learnt.get(budgetKey);
    const narrow = (limit: number, outputTokens: number | undefined) =>
      Math.min(limit >= UNBOUNDED / 2 ? Infinity : limit, learntLimit(learnt, model, outputTokens));
    const reserve =
      Math.max(budgetKey.maxOutputTokens ?? 0, this.#config.maxOutputTokens ?? 0) || undefined;
    const { format } = budgetKey;
    return {
      model,
      knowsLimit: narrow(budget.limit, reserve) < Infinity,
      measure(request) {
        const { used, limit } = budget.measure(request, { format });
        return { used, limit: narrow(limit, reserve) };
      },
      countText: (text) => budget.countText(text),
      observe: (request, usage) => budget.observe(request, usage, { format }),
      limitBeside: (outputTokens) =>
        narrow(this.#limitBeside(budget, model, outputTokens), outputTokens),
    };
  }

  /** The summarizer's meter: `meter` itself, unless it is another model or has its own window. */
  summarizerMeter(meter: Meter, format: FormatName): Meter {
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
      measure: (request) => budget.measure(request),
      countText: (text) => budget.countText(text),
      observe() {},
      limitBeside: (outputTokens) => limitIn(options, outputTokens),
    };
  }

  /** Whether this warning has not yet been given for this model. */
  isNews(code: string, { model }: BudgetKey): boolean {
    const isKnown = this.#warned.get(`${code} ${model}`);
    this.#warned.set(`${code} ${model}`, true);
    return !isKnown;
  }

  /** Takes in an overflow error, so that `request` no longer counts as fitting. */
  learn(budgetKey: BudgetKey, request: unknown, refusal: ProviderError, retry: number): void {
    const before = this.meterFor(budgetKey);
    // A provider may give only a lower bound, so its figure can raise ours but not lower it.
    if (refusal.used && refusal.used > before.measure(request).used) {
      before.observe(request, { inputTokens: refusal.used });
    }
    const earlier = this.#learnt.get(budgetKey);
    const contextWindow = refusal.limit ?? earlier?.contextWindow;
    this.#learnt.set(budgetKey, { maxInputTokens: Infinity, ...earlier, contextWindow });
    const { used, limit } = this.meterFor(budgetKey).measure(request);
    if (used > limit || refusal.kind === "output-reserve") return;
    const maxInputTokens = Math.max(1, Math.floor(used * DEFAULTS.refusedShare ** retry));
    this.#learnt.set(budgetKey, { contextWindow, maxInputTokens });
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

  #budgetFor(model: string | undefined, options: BudgetOptions): Budget {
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

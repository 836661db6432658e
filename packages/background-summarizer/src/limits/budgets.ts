import {
  type Budget,
  type BudgetOptions,
  createBudget,
  getModel,
  LearntLimits,
} from "@elbowroom/token-budget";
import { LRUCache } from "lru-cache";
import type { Config } from "../options.js";
import { type BudgetKey, createMeter, type RequestMeter, UNBOUNDED } from "./meter.js";

const MAX_MODELS = 100;

/** A budget for each model in use, and what its provider has refused. */
export class Budgets {
  readonly learnt: LearntLimits;
  readonly #configured: Budget | undefined;
  readonly #byModel = new LRUCache<string, Budget>({ max: MAX_MODELS });

  constructor(private readonly config: Config) {
    this.learnt = new LearntLimits(() => config.clock.epochMs());
    // Made now, so that a bad option or an unknown model is refused at once.
    if (config.budget) this.#configured = config.budget;
    else if (config.model !== undefined) this.#configured = createBudget(config);
    else createBudget({ ...config, maxInputTokens: config.maxInputTokens ?? UNBOUNDED });
  }

  meterFor(key: BudgetKey): RequestMeter {
    const learnt = key.tryOptions ? key.tryOptions.learnt : this.learnt.get(key);
    return createMeter(key, this.config, { ...this.#choose(key.model), learnt });
  }

  /** Forgets the limits and the corrections that were learnt in a scope. */
  forget(scope: string): void {
    this.learnt.forget(scope);
    for (const budget of [this.#configured, ...this.#byModel.values()]) budget?.forget(scope);
  }

  /** The configured model stands, unless the request names one with a smaller window. */
  #choose(requested: string | undefined): { model: string | undefined; budget: Budget } {
    const { config } = this;
    const listed = getModel(requested ?? "")?.contextWindow;
    if (!this.#configured) {
      const window = config.contextWindow ?? listed ?? Infinity;
      const maxInputTokens = config.maxInputTokens ?? (window < Infinity ? undefined : UNBOUNDED);
      return this.#cached(requested, window, { ...config, maxInputTokens });
    }
    const isSmaller =
      !config.budget &&
      listed !== undefined &&
      listed !== getModel(config.model ?? "")?.contextWindow &&
      listed < (this.#configured.contextWindow ?? Infinity);
    if (isSmaller) return this.#cached(requested, listed, { ...config, contextWindow: undefined });
    return { model: config.model ?? requested, budget: this.#configured };
  }

  #cached(model: string | undefined, window: number, options: BudgetOptions) {
    // A reserve meant for a larger model must not swallow a smaller one's window.
    const swallows = (options.maxOutputTokens ?? 0) >= window;
    const maxOutputTokens = swallows ? Math.floor(window / 2) : options.maxOutputTokens;
    const budget =
      this.#byModel.get(model ?? "") ?? createBudget({ ...options, model, maxOutputTokens });
    this.#byModel.set(model ?? "", budget);
    return { model, budget };
  }
}

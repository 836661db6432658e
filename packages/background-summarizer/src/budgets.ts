import type { FormatName } from "@elbowroom/messages";
import {
  type Budget,
  type BudgetOptions,
  createBudget,
  getModel,
  type ProviderError,
} from "@elbowroom/token-budget";
import { LRUCache } from "lru-cache";
import { DEFAULTS } from "./defaults.js";
import type { Config } from "./options.js";

/** What a call's sizes depend on. */
export interface Subject {
  scope: string;
  format: FormatName;
  model: string | undefined;
  /** The request's own output limit. */
  maxOutputTokens: number | undefined;
}

/** Counts for one model. */
export interface Gauge {
  readonly model: string | undefined;
  /** If not, every limit is Infinity. */
  readonly knowsLimit: boolean;
  measure(request: unknown): { used: number; limit: number };
  countText(text: string): number;
  observe(request: unknown, usage: unknown): void;
  /** The whole input limit of a request that keeps this much for its reply. */
  limitBeside(outputTokens: number): number;
}

/** What overflow errors have shown. */
interface Learnt {
  contextWindow: number | undefined;
  maxInputTokens: number;
}

const UNBOUNDED = Number.MAX_SAFE_INTEGER;

/** A budget for each model in use, narrowed by what its provider has refused. */
export class Budgets {
  readonly #config: Config;
  readonly #configured: Budget | undefined;
  readonly #byModel = new LRUCache<string, Budget>({ max: DEFAULTS.rememberedModels });
  readonly #learnt = new LRUCache<string, Learnt & { until: number }>({
    max: DEFAULTS.rememberedScopes,
  });

  constructor(config: Config) {
    this.#config = config;
    // Made now, so that a bad option or an unknown model is refused at once.
    if (config.budget) this.#configured = config.budget;
    else if (config.model !== undefined) this.#configured = createBudget(config);
    else createBudget({ maxInputTokens: UNBOUNDED, ...definedSizes(config) });
  }

  gaugeFor(subject: Subject): Gauge {
    const { model, options } = this.#choose(subject.model);
    const budget = options ? this.#budgetFor(model, options) : (this.#configured as Budget);
    const learnt = this.#learnt.get(keyOf(subject));
    const narrowing = learnt && learnt.until > Date.now() ? learnt : undefined;
    const narrow = (limit: number, outputTokens: number | undefined) =>
      Math.min(
        limit >= UNBOUNDED / 2 ? Infinity : limit,
        this.#learntLimit(narrowing, model, outputTokens),
      );
    const reserve =
      Math.max(subject.maxOutputTokens ?? 0, this.#config.maxOutputTokens ?? 0) || undefined;
    const { format } = subject;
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

  /** The summarizer's gauge: `gauge` itself, unless it is another model or has its own window. */
  summarizerGauge(gauge: Gauge, format: FormatName): Gauge {
    const { summaryModel, summaryContextWindow, tokenizer, margin } = this.#config;
    const model = summaryModel ?? gauge.model;
    const isOwn = model === gauge.model;
    const contextWindow =
      summaryContextWindow ?? (isOwn ? undefined : getModel(model ?? "")?.contextWindow);
    if (contextWindow === undefined) return { ...gauge, model };
    const options = {
      model,
      format,
      contextWindow: Math.floor(contextWindow),
      ...(isOwn && { tokenizer, margin }),
    };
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

  /** Takes in an overflow error, so that `request` no longer counts as fitting. */
  learn(subject: Subject, request: unknown, refusal: ProviderError, retry: number): void {
    const before = this.gaugeFor(subject);
    // A provider may give only a lower bound, so its figure can raise ours but not lower it.
    if (refusal.used && refusal.used > before.measure(request).used) {
      before.observe(request, { inputTokens: refusal.used });
    }
    const key = keyOf(subject);
    const earlier = this.#learnt.get(key);
    const kept = earlier && earlier.until > Date.now() ? earlier : undefined;
    const learnt = {
      contextWindow: refusal.limit ?? kept?.contextWindow,
      maxInputTokens: kept?.maxInputTokens ?? Infinity,
      until: Date.now() + DEFAULTS.learntLimitMs,
    };
    this.#learnt.set(key, learnt);
    const { used, limit } = this.gaugeFor(subject).measure(request);
    if (used > limit || refusal.kind === "output-reserve") return;
    learnt.maxInputTokens = Math.max(1, Math.floor(used * DEFAULTS.refusedShare ** retry));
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

  #learntLimit(
    learnt: Learnt | undefined,
    model: string | undefined,
    outputTokens: number | undefined,
  ): number {
    if (!learnt) return Infinity;
    const { contextWindow, maxInputTokens } = learnt;
    if (contextWindow === undefined) return maxInputTokens;
    // A reply that would take most of the window gives way instead; see `run`.
    const reserve = outputTokens && Math.min(outputTokens, Math.floor(contextWindow / 2));
    return Math.min(maxInputTokens, limitIn({ model, contextWindow }, reserve));
  }
}

function keyOf({ scope, model }: Subject): string {
  return JSON.stringify([scope, model]);
}

/** The input limit beside this reserve, or 1 if the two leave no room. */
function limitIn(options: BudgetOptions, maxOutputTokens: number | undefined): number {
  try {
    return createBudget({ ...options, maxOutputTokens }).limit;
  } catch {
    return 1;
  }
}

/** A reserve meant for a larger model must not swallow a smaller one's window. */
function sizedFor(config: Config, contextWindow: number | undefined): BudgetOptions {
  const { maxOutputTokens } = config;
  const swallows =
    maxOutputTokens !== undefined &&
    contextWindow !== undefined &&
    maxOutputTokens >= contextWindow;
  return {
    ...definedSizes(config),
    ...(swallows && { maxOutputTokens: Math.floor(contextWindow / 2) }),
  };
}

function definedSizes({
  contextWindow,
  maxInputTokens,
  maxOutputTokens,
  margin,
  tokenizer,
  format,
}: Config): BudgetOptions {
  return {
    contextWindow,
    maxOutputTokens,
    margin,
    tokenizer,
    format,
    ...(maxInputTokens !== undefined && { maxInputTokens }),
  };
}

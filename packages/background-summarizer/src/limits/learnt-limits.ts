import { LRUCache } from "lru-cache";
import type { Clock } from "../clock.js";
import { DEFAULTS } from "../defaults.js";
import type { BudgetKey } from "./meter.js";
import { limitIn } from "./sizing.js";

/** What overflow errors have shown. */
export interface Learnt {
  contextWindow: number | undefined;
  maxInputTokens: number;
}

/** What each scope's provider has refused of each model, for a while. */
export class LearntLimits {
  readonly #known = new LRUCache<string, Learnt & { until: number }>({
    max: DEFAULTS.rememberedScopes,
  });

  constructor(private readonly clock: Clock) {}

  get({ scope, model }: BudgetKey): Learnt | undefined {
    const learnt = this.#known.get(JSON.stringify([scope, model]));
    return learnt && learnt.until > this.clock.epochMs() ? learnt : undefined;
  }

  set(key: BudgetKey, learnt: Learnt): void {
    const until = this.clock.epochMs() + DEFAULTS.learntLimitMs;
    this.#known.set(JSON.stringify([key.scope, key.model]), { ...learnt, until });
  }
}

export function learntLimit(learnt?: Learnt, model?: string, outputTokens?: number): number {
  const { contextWindow, maxInputTokens = Infinity } = learnt ?? {};
  if (contextWindow === undefined) return maxInputTokens;
  // A reply that would take most of the window gives way instead; see `run`.
  const reserve = outputTokens && Math.min(outputTokens, Math.floor(contextWindow / 2));
  return Math.min(maxInputTokens, limitIn({ model, contextWindow }, reserve));
}

import { LRUCache } from "lru-cache";
import type { Clock } from "../clock.js";
import { DEFAULTS } from "../defaults.js";
import type { Lesson } from "./lesson.js";
import { type Limits, type Load, type Measure, measuresOf, merged } from "./load.js";
import type { BudgetKey } from "./meter.js";

const { leastTokens, leastBytes, lastsMs, firstTrustedCalls, trustGrowth } = DEFAULTS.learning;

interface Belief {
  lesson: Lesson;
  until: number;
  /** How many calls keep to it before it is put to the test, and how many of those are left. */
  trustedCalls: number;
  callsLeft: number;
}

interface Experience {
  /** The most that the provider has taken. */
  accepted: Limits;
  belief: Belief | undefined;
}

/** A call that was refused, and then taken under a lesson. */
export interface Recovery {
  lesson: Lesson;
  /** What the last refusal was about. */
  measure: Measure;
  /** The first try kept to no lesson, so a refusal confirms the one that we had. */
  wasTest: boolean;
  /** The model's window is known, so a lesson about tokens contradicts it. */
  knowsWindow: boolean;
}

/**
 * What each scope's provider has taken and refused of each model. A provider may be wrong, or one
 * odd server among many, so a belief is tested again soon, and less often each time it holds.
 */
export class LearntLimits {
  readonly #known = new LRUCache<string, Experience>({ max: DEFAULTS.rememberedScopes });

  constructor(private readonly clock: Clock) {}

  get(key: BudgetKey): Lesson | undefined {
    return this.#experienceOf(key).belief?.lesson;
  }

  /** The lesson for a call that can be retried: none, if it is time for a test. */
  takeForCall(key: BudgetKey): Lesson | undefined {
    const { belief } = this.#experienceOf(key);
    return belief && belief.callsLeft-- > 0 ? belief.lesson : undefined;
  }

  /** Notes a request that the provider took, and forgets what it disproves. */
  accept(key: BudgetKey, load: Load): void {
    const experience = this.#experienceOf(key);
    experience.accepted = merged(Math.max, experience.accepted, load);
    const { belief } = experience;
    const lesson = belief && withoutDisproved(belief.lesson, load);
    experience.belief = belief && lesson && { ...belief, lesson };
  }

  /** Keeps a lesson, as far as it is plausible and agrees with what the provider has taken. */
  believe(key: BudgetKey, { measure, wasTest, knowsWindow, ...recovery }: Recovery): void {
    const experience = this.#experienceOf(key);
    const { limits, refused, contextWindow } = recovery.lesson;
    const { tokens = Infinity, bytes = Infinity } = limits;
    if (tokens < leastTokens || bytes < leastBytes) return;
    const lesson = withoutDisproved(recovery.lesson, experience.accepted);
    const stands =
      lesson?.refused[measure] === refused[measure] && lesson?.contextWindow === contextWindow;
    if (!lesson || !stands) {
      // The server may have been changed. If so, it will say the same again, and be believed.
      experience.accepted = {};
      return;
    }
    const earlier = experience.belief;
    const isSame = earlier && earlier.lesson.contextWindow === contextWindow;
    const isContrary = knowsWindow && measure === "tokens";
    const growth = !wasTest ? 1 : isContrary ? trustGrowth.contrary : trustGrowth.other;
    const trustedCalls = isSame ? earlier.trustedCalls * growth : firstTrustedCalls;
    const isSettled = measure === "tokens" && !knowsWindow && lesson.isCorroborated;
    const callsLeft = isSettled ? Infinity : trustedCalls;
    experience.belief = { lesson, until: this.clock.epochMs() + lastsMs, trustedCalls, callsLeft };
  }

  #experienceOf({ scope, model }: BudgetKey): Experience {
    const name = JSON.stringify([scope, model]);
    const experience = this.#known.get(name) ?? { accepted: {}, belief: undefined };
    if ((experience.belief?.until ?? 0) <= this.clock.epochMs()) experience.belief = undefined;
    this.#known.set(name, experience);
    return experience;
  }
}

/** What is left of a lesson once the provider has taken this much. A guessed limit rises to it. */
function withoutDisproved(lesson: Lesson, accepted: Limits): Lesson | undefined {
  const isDisproved = (measure: Measure) =>
    (accepted[measure] ?? 0) >= (lesson.refused[measure] ?? Infinity);
  const isWindowWrong =
    isDisproved("tokens") || (accepted.tokens ?? 0) > (lesson.contextWindow ?? Infinity);
  const contextWindow = isWindowWrong ? undefined : lesson.contextWindow;
  const left: Lesson = { ...lesson, contextWindow, limits: {}, refused: {} };
  for (const measure of measuresOf(lesson.refused)) {
    if (isDisproved(measure)) continue;
    left.refused[measure] = lesson.refused[measure] as number;
    const limit = lesson.limits[measure];
    if (limit !== undefined) left.limits[measure] = Math.max(limit, accepted[measure] ?? 0);
  }
  return contextWindow !== undefined || measuresOf(left.limits).length > 0 ? left : undefined;
}

import type { History } from "./history.js";

/** Steps that a summary is taken to last, until one has been timed. */
const ASSUMED_SUMMARY_STEPS = 3;
/** The steps that give a history's pace. One big step is no trend. */
const PACE_STEPS = { least: 3, most: 24 };

type Sized = { history: History; used: number; limit: number };

interface Trend {
  length: number;
  used: number;
  seenAt: number;
  /** The latest steps, oldest first. */
  steps: { tokens: number; ms: number }[];
}

/** Compares how fast each history grows with how long a summary takes. */
export class Pace {
  readonly #trends = new WeakMap<object, Trend>();
  #summaryMs: number | undefined;

  /** The time since the last call on this history, as far as this process saw it. */
  idleMs({ hashed, spans }: History, now: number): number {
    const trend = this.#trends.get(hashed.lineage);
    const replyBefore = spans.filter(({ kind }) => kind === "round").at(-2);
    // With two new replies, another replica has served a call since.
    return !trend || (replyBefore && replyBefore.start >= trend.length) ? 0 : now - trend.seenAt;
  }

  /** Notes the step from the last call on this history to this one. */
  arrive({ history, used, limit }: Sized, now: number): void {
    const trend = this.#trends.get(history.hashed.lineage);
    if (!trend || history.body.length <= trend.length) return;
    const grown = Math.max(0, used - trend.used);
    // A step this large is a result that gets clipped, and no head start would be enough for it.
    trend.steps.push({ tokens: grown > limit / 2 ? 0 : grown, ms: now - trend.seenAt });
    if (trend.steps.length > PACE_STEPS.most) trend.steps.shift();
  }

  leave({ history: { hashed, body }, used }: Sized, now: number): void {
    const steps = this.#trends.get(hashed.lineage)?.steps ?? [];
    this.#trends.set(hashed.lineage, { length: body.length, used, seenAt: now, steps });
  }

  timed(summaryMs: number): void {
    this.#summaryMs = Math.max(summaryMs, (summaryMs + (this.#summaryMs ?? 0)) / 2);
  }

  /** What a step lately adds, once a few have been seen. */
  usualStep(history: History): number | undefined {
    const steps = this.#trends.get(history.hashed.lineage)?.steps ?? [];
    if (steps.length < PACE_STEPS.least) return undefined;
    return steps.map(({ tokens }) => tokens).sort((a, b) => a - b)[steps.length >> 1];
  }

  /** The most that the history has lately grown in the time that a summary takes. */
  growthDuringSummary(history: History): number {
    const steps = this.#trends.get(history.hashed.lineage)?.steps ?? [];
    if (steps.length < PACE_STEPS.least) return 0;
    // The median, so that a user's coffee break does not pass for the agent's pace.
    const stepMs = steps.map(({ ms }) => ms).sort((a, b) => a - b)[steps.length >> 1] as number;
    const lasts =
      this.#summaryMs === undefined
        ? ASSUMED_SUMMARY_STEPS
        : Math.round(this.#summaryMs / Math.max(stepMs, 1));
    const span = Math.min(Math.max(lasts, 1), steps.length);
    let [sum, most] = [0, 0];
    steps.forEach(({ tokens }, at) => {
      sum += tokens - (steps[at - span]?.tokens ?? 0);
      most = Math.max(most, sum);
    });
    return most * Math.max(1, lasts / span);
  }
}

import { sum } from "../../sum.js";
import type { Target } from "../flags.js";

/** One way to run a conversation, in figures that add up over conversations. */
export interface TrialResult {
  saved: number;
  misses: number;
  visibleLines: number;
}

/** A conversation as it ran, and under each target. */
export interface Trial {
  isInDollars: boolean;
  cost: number;
  realInput: number;
  /** What the model of the bill gives for `realInput`. */
  modelledInput: number;
  quotingSteps: number;
  quotedLines: number;
  actual: TrialResult;
  targets: { targetTokens: Target; ours: TrialResult; control: TrialResult }[];
}

/** What a way of running would cost, and what it would forget. Dollars are null where unknown. */
export interface Projection {
  usd: number | null;
  /** Net, and negative where it costs more than what really happened. */
  savedUsd: number | null;
  savedShare: number;
  misses: number;
  quotedLinesVisible: number | null;
}

export interface Forecast {
  conversations: number;
  /** The real bill for input, and what the forecast's model makes of it with no target. */
  inputUsd: number | null;
  modelledInputUsd: number | null;
  /** By how much the model is off, as a share of the real figure. */
  modelError: number;
  /** The most that it is off for one conversation, since errors either way cancel out. */
  largestModelError: number;
  quotingSteps: number;
  quotedLines: number;
  actual: Projection;
  targets: (Projection & { targetTokens: Target; cutToHalf: Projection })[];
}

/** The forecast for some conversations. Those without a price count only if none has one. */
export function addUpTrials(all: readonly Trial[]): Forecast | null {
  const isInDollars = all.some((trial) => trial.isInDollars);
  const trials = all.filter((trial) => trial.isInDollars === isInDollars);
  const [first] = trials;
  if (!first) return null;
  const total = (field: Exclude<keyof Trial, "isInDollars" | "actual" | "targets">) =>
    sum(trials, (trial) => trial[field]);
  const dollars = (amount: number) => (isInDollars ? amount : null);
  const [cost, quotedLines] = [total("cost"), total("quotedLines")];
  const projection = (pick: (trial: Trial) => TrialResult | undefined): Projection => {
    const added = (field: keyof TrialResult) => sum(trials, (trial) => pick(trial)?.[field] ?? 0);
    return {
      usd: dollars(cost - added("saved")),
      savedUsd: dollars(added("saved")),
      savedShare: added("saved") / cost,
      misses: added("misses"),
      quotedLinesVisible: quotedLines ? added("visibleLines") / quotedLines : null,
    };
  };
  return {
    conversations: trials.length,
    inputUsd: dollars(total("realInput")),
    modelledInputUsd: dollars(total("modelledInput")),
    modelError: total("modelledInput") / total("realInput") - 1,
    largestModelError: Math.max(
      ...trials.map((one) => Math.abs(one.modelledInput / one.realInput - 1)),
    ),
    quotingSteps: total("quotingSteps"),
    quotedLines,
    actual: projection(({ actual }) => actual),
    targets: first.targets.map(({ targetTokens }, at) => ({
      targetTokens,
      ...projection(({ targets }) => targets[at]?.ours),
      cutToHalf: projection(({ targets }) => targets[at]?.control),
    })),
  };
}

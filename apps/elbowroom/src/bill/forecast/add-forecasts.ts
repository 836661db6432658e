import type { Prices } from "../../cost/prices.js";
import { unlessUnreadable } from "../../input/files.js";
import { createProgress } from "../../progress.js";
import { sum } from "../../sum.js";
import { countedIn, readWhole } from "../accounts.js";
import type { BillFlags, Target } from "../flags.js";
import type { Entry, Statement } from "../statement.js";
import { addUpTrials, type Trial } from "./forecast.js";
import { tryTargets } from "./try-targets.js";

const TARGETS: readonly Target[] = [60_000, 100_000, 150_000, "auto"];
// A forecast plays every step nine times, so by default it stops at either of these.
const MAX_FORECASTS = 5;
const MAX_FORECAST_STEPS = 600;

/** Forecasts the dearest conversations, or says why one cannot be. */
export async function addForecasts(
  statement: Statement,
  entries: readonly Entry[],
  prices: Prices,
  flags: BillFlags,
): Promise<void> {
  const chosen = choose(entries, flags.forecasts);
  const progress = createProgress(sum(chosen, stepsOf));
  const trials: Trial[] = [];
  for (const [at, entry] of chosen.entries()) {
    const { account, billed } = entry;
    const label = `Forecasting ${at + 1} of ${chosen.length}`;
    progress.advance(label, 0);
    const forecast = async () => {
      for await (const [, log] of readWhole([account])) {
        return tryTargets(log, {
          targets: flags.target ?? TARGETS,
          prices,
          unloggedCalls: account.calls.filter(
            ({ id, purpose }) => purpose === "summary" && !log.calls.some((call) => call.id === id),
          ),
          subagentCalls: account.subagents.flatMap(({ calls }) => calls),
          isCounted: countedIn(account, log),
          onProgress: (share) => progress.advance(label, share * stepsOf(entry)),
        });
      }
      return "its log has changed.";
    };
    const trial = await unlessUnreadable(forecast, (reason) => {
      billed.forecastWithheld = reason;
    });
    if (typeof trial === "string") billed.forecastWithheld = trial;
    else if (trial) {
      trials.push(trial);
      billed.forecast = addUpTrials([trial]);
    }
  }
  progress.clear();
  statement.total.forecast = addUpTrials(trials);
}

function choose(entries: readonly Entry[], count: number | undefined): Entry[] {
  const playable = entries.filter((entry) => stepsOf(entry) > 0);
  if (count !== undefined) return playable.slice(0, count);
  let steps = 0;
  return playable.slice(0, MAX_FORECASTS).filter((entry, at) => {
    steps += stepsOf(entry);
    return at === 0 || steps <= MAX_FORECAST_STEPS;
  });
}

function stepsOf({ account }: Entry): number {
  return account.calls.filter(({ purpose }) => purpose === "reply").length;
}

import type { Prices } from "../../cost/prices.js";
import { unlessUnreadable } from "../../input/files.js";
import { createProgress } from "../../progress.js";
import { sum } from "../../sum.js";
import { type Account, readWhole } from "../accounts.js";
import type { BillFlags, Target } from "../flags.js";
import type { BillsByAccount, Statement } from "../statement.js";
import { addUpTrials, type Trial } from "./forecast.js";
import { tryTargets } from "./try-targets.js";

const TARGETS: readonly Target[] = [60_000, 100_000, 150_000, "auto"];
// A forecast plays every step nine times, so by default it stops at either of these.
const MAX_FORECASTS = 5;
const MAX_FORECAST_STEPS = 600;

/** Forecasts the dearest conversations, or says why one cannot be. */
export async function addForecasts(
  statement: Statement,
  bills: BillsByAccount,
  prices: Prices,
  { forecasts, target: targets = TARGETS }: BillFlags,
): Promise<void> {
  const chosen = choose([...bills.keys()], forecasts);
  const progress = createProgress(sum(chosen, stepsOf));
  const trials: Trial[] = [];
  for (const [account, bill] of bills) {
    if (!chosen.includes(account)) continue;
    const label = `Forecasting ${chosen.indexOf(account) + 1} of ${chosen.length}`;
    const onProgress = (share: number) => progress.advance(label, share * stepsOf(account));
    onProgress(0);
    const forecast = async () => {
      for await (const whole of readWhole([account])) {
        trials.push(await tryTargets(whole, targets, prices, onProgress));
        bill.forecast = addUpTrials(trials.slice(-1));
        return null;
      }
      return "its log has changed.";
    };
    bill.forecastWithheld = await unlessUnreadable(forecast, (reason) => reason);
  }
  progress.clear();
  statement.total.forecast = addUpTrials(trials);
}

function choose(accounts: readonly Account[], count: number | undefined): Account[] {
  const playable = accounts.filter((account) => stepsOf(account) > 0);
  if (count !== undefined) return playable.slice(0, count);
  let steps = 0;
  return playable.slice(0, MAX_FORECASTS).filter((account, at) => {
    steps += stepsOf(account);
    return at === 0 || steps <= MAX_FORECAST_STEPS;
  });
}

function stepsOf({ calls }: Account): number {
  return calls.filter(({ purpose }) => purpose === "reply").length;
}

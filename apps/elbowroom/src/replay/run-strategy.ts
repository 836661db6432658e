import type { Attempt, Report } from "@elbowroom/background-summarizer";
import { priceRelative } from "../cost/charge.js";
import { sum } from "../sum.js";
import { type Action, ActionFinder } from "./measures/actions.js";
import { type Pricing, priceStep } from "./measures/bill.js";
import { type Fault, FaultFinder, isRefused } from "./measures/broken-requests.js";
import { isMiss, type Quoting } from "./measures/quoted-lines.js";
import { UserMessages } from "./measures/user-messages.js";
import { type Played, play } from "./play.js";
import type { ReplayInput } from "./replay-input.js";
import type { Strategy } from "./strategies/strategy.js";

/** What was measured at one step. */
export interface StepResult extends Quoting {
  tokens: number;
  /** The bill so far. */
  bill: number;
  faults: Fault[];
  /** How many of the actions so far its request no longer shows. */
  forgottenActions: number;
  waitedMs: number;
  actions: Report["actions"];
  /** The summarization attempts that ended during this step. */
  attempts: Attempt[];
}

/** A strategy's measures over a whole conversation. A share is null where it is of nothing. */
export interface Measures {
  brokenRequests: number;
  /** The broken requests that a provider would refuse. The others only lack a protected message. */
  refusedRequests: number;
  /** Of the lines that replies quote from the history, the share that their requests show. */
  quotedLinesVisible: number | null;
  quotedLines: number;
  /** The steps that could see too little of what they quote. */
  misses: number;
  quotingSteps: number;
  /** The share of the actions so far that are in view, over all steps. */
  actionsVisible: number | null;
  /** The calls that may have changed something, by the last step. */
  actions: number;
  /** The share of the user's messages so far that are shown whole, over all steps. */
  userMessagesVisible: number | null;
  userMessages: number;
  /** In tokens at the plain input price, with the cache's expiry, summaries and rereads. */
  bill: number;
  /** The same at the model's list prices, where they are known. */
  usd: number | null;
  /** The part of `bill` that summaries cost. */
  summarizerCost: number;
  /** `waitedMs` and `computeMs` together. */
  blockedMs: number;
  /** Time inside `prepare` spent waiting, on the simulated clock. */
  waitedMs: number;
  /** Time inside `prepare` spent computing, on this machine. */
  computeMs: number;
}

/** One strategy's replay. */
export interface Run {
  id: string;
  label: string;
  measures: Measures;
  steps: StepResult[];
  /** The actions that the last request no longer shows. */
  forgottenActions: Action[];
}

/** Plays a conversation with a strategy, and takes every measure. */
export async function runStrategy(
  input: ReplayInput,
  strategy: Strategy,
  onStep?: (at: number, played: Played) => void,
): Promise<Run> {
  const actions = new ActionFinder(input.steps);
  let forgottenActions: Action[] = [];
  const faults = new FaultFinder(input.system);
  const said = new UserMessages();
  const steps: StepResult[] = [];
  const total = { computeMs: 0, said: 0, visible: 0, actions: 0, summaries: 0, bill: 0, usd: 0 };

  await play(input, strategy, (played, at) => {
    const { step, request, traffic, report } = played;
    faults.extendHistory(step.added);
    said.extendHistory(step.added);
    total.computeMs += played.computeMs;
    total.said += said.count;
    total.visible += said.countVisible(request);
    forgottenActions = actions.findForgotten(at, request);
    total.actions += actions.count;
    const bill = price(input, played, priceRelative);
    const alone = { ...traffic, summaries: [], summaryOutputTokens: 0 };
    total.bill += bill;
    total.summaries += bill - price(input, { ...played, traffic: alone }, priceRelative);
    total.usd += price(
      input,
      played,
      (sent) => input.caching.price(sent, { ...step.call, model: input.size.model }) ?? Number.NaN,
    );
    steps.push({
      tokens: request.tokens,
      bill: Math.round(total.bill),
      quotedLines: traffic.quotedLines,
      visibleLines: traffic.visibleLines,
      faults: faults.find(request, input.limit),
      forgottenActions: forgottenActions.length,
      waitedMs: Math.round(played.waitedMs),
      actions: report?.actions ?? [],
      attempts: played.attempts,
    });
    onStep?.(at, played);
  });

  const waitedMs = sum(steps, (step) => step.waitedMs);
  const computeMs = Math.round(total.computeMs);
  const quotedLines = sum(steps, (step) => step.quotedLines);
  const forgotten = sum(steps, (step) => step.forgottenActions);
  const measures: Measures = {
    brokenRequests: steps.filter((step) => step.faults.length > 0).length,
    refusedRequests: steps.filter((step) => isRefused(step.faults)).length,
    quotedLinesVisible: quotedLines ? sum(steps, (step) => step.visibleLines) / quotedLines : null,
    quotedLines,
    misses: steps.filter(isMiss).length,
    quotingSteps: steps.filter((step) => step.quotedLines > 0).length,
    actionsVisible: total.actions ? 1 - forgotten / total.actions : null,
    actions: actions.count,
    userMessagesVisible: total.said ? total.visible / total.said : null,
    userMessages: total.said,
    bill: Math.round(total.bill),
    usd: Number.isNaN(total.usd) ? null : total.usd,
    summarizerCost: Math.round(total.summaries),
    blockedMs: waitedMs + computeMs,
    waitedMs,
    computeMs,
  };
  return { id: strategy.id, label: strategy.label, measures, steps, forgottenActions };
}

function price(input: ReplayInput, { step, traffic }: Played, price: Pricing["price"]) {
  const cachedShare = step.idleMs > input.caching.ttlMs ? 0 : 1;
  const { unloggedTokens } = input;
  return priceStep(traffic, { price, cachedShare, unloggedTokens, scale: 1 });
}

import type { Attempt, Report } from "@elbowroom/background-summarizer";
import { type CachedRequest, priceRelative, usageOf } from "../cost/charge.js";
import { LIST_PRICES } from "../cost/prices.js";
import { sum } from "../sum.js";
import { type RecordedAction, watchActions } from "./measures/actions.js";
import { priceStep } from "./measures/bill.js";
import { type Fault, isRefused, watchFaults } from "./measures/broken-requests.js";
import { isMiss, type QuotedLines } from "./measures/quoted-lines.js";
import { watchUserMessages } from "./measures/user-messages.js";
import { type PlayedStep, play } from "./play.js";
import type { ReplayInput } from "./replay-input.js";
import type { Strategy } from "./strategies/strategy.js";

/** What was measured at one step. */
export interface StepResult extends QuotedLines {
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
export interface StrategyRun {
  id: string;
  label: string;
  measures: Measures;
  steps: StepResult[];
  /** The actions that the last request no longer shows. */
  forgottenActions: RecordedAction[];
}

/** Plays a conversation with a strategy, and takes every measure. */
export async function runStrategy(
  input: ReplayInput,
  strategy: Strategy,
  onStep?: (played: PlayedStep, at: number) => void,
): Promise<StrategyRun> {
  const findFaults = watchFaults(input);
  const findActions = watchActions(input.steps);
  const countUserMessages = watchUserMessages();
  const steps: StepResult[] = [];
  const total = { computeMs: 0, said: 0, visible: 0, actions: 0, summaries: 0, bill: 0, usd: 0 };
  let actions = { done: 0, forgotten: [] as RecordedAction[] };

  for await (const played of play(input, strategy)) {
    const { step, request, traffic, report } = played;
    const { said, visible } = countUserMessages(step, request);
    const { bill, summaries, usd } = priceOf(played, input);
    actions = findActions(step, request);
    total.computeMs += played.computeMs;
    total.said += said;
    total.visible += visible;
    total.actions += actions.done;
    total.bill += bill;
    total.summaries += summaries;
    total.usd += usd;
    onStep?.(played, steps.length);
    steps.push({
      tokens: request.tokens,
      bill: Math.round(total.bill),
      quotedLines: traffic.quotedLines,
      visibleLines: traffic.visibleLines,
      faults: findFaults(step, request),
      forgottenActions: actions.forgotten.length,
      waitedMs: Math.round(played.waitedMs),
      actions: report?.actions ?? [],
      attempts: played.attempts,
    });
  }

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
    actions: actions.done,
    userMessagesVisible: total.said ? total.visible / total.said : null,
    userMessages: total.said,
    bill: Math.round(total.bill),
    usd: Number.isNaN(total.usd) ? null : total.usd,
    summarizerCost: Math.round(total.summaries),
    blockedMs: waitedMs + computeMs,
    waitedMs,
    computeMs,
  };
  const { id, label } = strategy;
  return { id, label, measures, steps, forgottenActions: actions.forgotten };
}

function priceOf({ step, traffic }: PlayedStep, input: ReplayInput) {
  const { size, usage, cacheTtlMs, unloggedTokens } = input;
  const cache = { cachedShare: step.idleMs > cacheTtlMs ? 0 : 1, unloggedTokens };
  const inDollars = (request: CachedRequest) =>
    LIST_PRICES.of({ ...step.call, model: size.model, tokens: usageOf(request, usage) }) ??
    Number.NaN;
  const relative = { ...cache, price: priceRelative };
  const bill = priceStep(traffic, relative);
  return {
    bill,
    summaries: bill - priceStep({ ...traffic, summaries: [], summaryTokens: [] }, relative),
    usd: priceStep(traffic, { ...cache, price: inDollars }),
  };
}

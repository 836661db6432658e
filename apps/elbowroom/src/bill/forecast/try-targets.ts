import { type AgentLog, heldMessages, toRequest } from "@elbowroom/logs";
import { readConversation } from "@elbowroom/messages/entries";
import { createBudget } from "@elbowroom/token-budget";
import { promptTokens } from "../../cost/charge.js";
import type { Traffic } from "../../replay/measures/bill.js";
import { isMiss } from "../../replay/measures/quoted-lines.js";
import { play } from "../../replay/play.js";
import { planReplay, type ReplayInput } from "../../replay/replay-input.js";
import { withMessages } from "../../replay/steps.js";
import { cutAtTrigger } from "../../replay/strategies/baselines.js";
import { elbowroom } from "../../replay/strategies/elbowroom.js";
import type { Strategy } from "../../replay/strategies/strategy.js";
import { sum } from "../../sum.js";
import type { Target } from "../flags.js";
import type { Trial, TrialResult } from "./forecast.js";
import { findUnloggedCut, fitSizes } from "./real-sizes.js";
import { type BillScope, TrialPrices } from "./trial-prices.js";

// Wide enough that only the target acts.
const WINDOW = 1_000_000;
const STEP_MS = 5000;
const MAX_MODEL_ERROR = 0.15;

export interface TrialOptions extends BillScope {
  targets: readonly Target[];
  /** Called with the share of the work that one more step has done. */
  onProgress(share: number): void;
}

/**
 * Plays a conversation as its agent ran it, and then under each target. What a target changes in
 * the model's bill is applied to the real one, so a target that changes nothing saves nothing.
 * Where the model cannot be trusted, it gives the reason.
 */
export async function tryTargets(log: AgentLog, options: TrialOptions): Promise<Trial | string> {
  const { targets, isCounted, onProgress } = options;
  const window = Math.max(WINDOW, ...targets.map((target) => (target === "auto" ? 0 : 2 * target)));
  const input = planBilled(log, window);
  if (!input.steps.some(({ call }) => call && isCounted(call))) {
    return "its log shows no step that was billed.";
  }
  const share = 1 / (input.steps.length * (1 + 2 * targets.length));
  const run = async (played: ReplayInput, strategy: Strategy) => {
    const steps: Traffic[] = [];
    await play(played, strategy, ({ traffic }) => {
      steps.push(traffic);
      onProgress(share);
    });
    return steps;
  };

  const asRun = await run(input, asTheAgentDid(log));
  const sizes = input.steps.map(({ call }, at) => ({
    real: call ? promptTokens(call.tokens) : 0,
    logged: asRun[at]?.tokens ?? 0,
  }));
  const cutAt = findUnloggedCut(sizes);
  if (cutAt !== undefined) {
    return `from step ${cutAt + 1}, less was sent than its log shows, as under a target. That saving is in the bill already.`;
  }
  const { scale, unloggedTokens } = fitSizes(sizes);
  const prices = new TrialPrices(log, input, options, scale);
  // Its rereads are in the log already. The prompt that the log leaves out may outlast a compaction.
  const asBilled = asRun.map((step, at) => {
    const isPromptCached = at > 0 && Boolean(input.steps[at]?.call?.tokens.cacheRead);
    const sharedTokens = step.sharedTokens || Number(isPromptCached);
    return { ...step, sharedTokens, quotedLines: 0, visibleLines: 0 };
  });
  const modelled = prices.ofSteps(asBilled, unloggedTokens);
  const error = Math.abs(modelled / prices.realInput - 1);
  if (!(error <= MAX_MODEL_ERROR)) {
    return `with no target, a replay is ${Math.round(100 * error)}% off its real input bill, and ${100 * MAX_MODEL_ERROR}% is the most that we trust.`;
  }
  const resultOf = (steps: Traffic[], saved: number): TrialResult => {
    const counted = prices.counted(steps);
    const visibleLines = sum(counted, (step) => step.visibleLines);
    return { saved, misses: counted.filter(isMiss).length, visibleLines };
  };

  // A compactor would see the whole prompt, so it gets a stand-in for what the log leaves out.
  const padded = planBilled(withPadding(log, input, unloggedTokens / scale), window);
  const judge = (steps: Traffic[]) => {
    const change = prices.ofSteps(steps, 0) / modelled;
    return resultOf(steps, prices.realInput * (1 - change) + prices.realSummaries);
  };
  const tried: Trial["targets"] = [];
  for (const target of targets) {
    const targetTokens = target === "auto" ? target : Math.round(target / scale);
    const ours = await run({ ...padded, targetTokens }, elbowroom({ kind: "extractive" }));
    // `auto` names no size, so its control cuts at the largest that it let a request reach.
    const size =
      targetTokens === "auto" ? Math.max(...ours.map(({ tokens }) => tokens)) : targetTokens;
    const control = await run({ ...padded, targetTokens: size }, cutAtTrigger);
    tried.push({ targetTokens: target, ours: judge(ours), control: judge(control) });
  }
  const counted = prices.counted(asRun);
  return {
    isInDollars: prices.isInDollars,
    cost: prices.realTotal,
    realInput: prices.realInput,
    modelledInput: modelled,
    quotingSteps: counted.filter(({ quotedLines }) => quotedLines > 0).length,
    quotedLines: sum(counted, (step) => step.quotedLines),
    actual: resultOf(asRun, 0),
    targets: tried,
  };
}

function planBilled(log: AgentLog, contextWindow: number): ReplayInput {
  const request = toRequest(log);
  const input = planReplay(readConversation(request, { format: log.format }), {
    size: { ...(request.model && { model: request.model }), contextWindow },
    stepMs: STEP_MS,
    logged: (step) => log.messages[step.messageCount],
  });
  return { ...input, steps: input.steps.filter(({ call }) => call) };
}

function asTheAgentDid(log: AgentLog): Strategy {
  return {
    id: "actual",
    label: "As it ran",
    start: ({ conversation }) => ({
      async prepare({ length }) {
        const held = heldMessages(log, length).map(({ native }) => native);
        return { request: withMessages(conversation, held) };
      },
    }),
  };
}

function withPadding(log: AgentLog, { size }: ReplayInput, tokens: number): AgentLog {
  const word = " prompt";
  const tokensPerWord = createBudget(size).countText(word.repeat(1000)) / 1000;
  return { ...log, system: (log.system ?? "") + word.repeat(tokens / tokensPerWord) };
}

import { type AgentLog, heldMessages, toRequest } from "@elbowroom/logs";
import { readConversation } from "@elbowroom/messages/entries";
import { createBudget } from "@elbowroom/token-budget";
import type { Prices } from "../../cost/prices.js";
import { percent } from "../../format.js";
import { isMiss } from "../../replay/measures/quoted-lines.js";
import { play } from "../../replay/play.js";
import { planReplay, type ReplayInput } from "../../replay/replay-input.js";
import { withMessages } from "../../replay/steps.js";
import { cutAtTrigger } from "../../replay/strategies/baselines.js";
import { elbowroom } from "../../replay/strategies/elbowroom.js";
import type { Strategy } from "../../replay/strategies/strategy.js";
import { sum } from "../../sum.js";
import { UsageError } from "../../usage-error.js";
import type { WholeLog } from "../accounts.js";
import type { Target } from "../flags.js";
import type { Trial, TrialResult } from "./forecast.js";
import { fitSizes } from "./real-sizes.js";
import { priceTrial, type Replayed } from "./trial-prices.js";

// Wide enough that only the target acts.
const WINDOW = 1_000_000;
const STEP_MS = 5000;
const MAX_MODEL_ERROR = 0.15;

/**
 * Plays a conversation as its agent ran it, and then under each target. What a target changes in
 * the model's bill is applied to the real one, so a target that changes nothing saves nothing.
 * Where the model cannot be trusted, it throws the reason.
 */
export async function tryTargets(
  whole: WholeLog,
  targets: readonly Target[],
  prices: Prices,
  onProgress: (share: number) => void,
): Promise<Trial> {
  const { log, isCounted } = whole;
  const window = Math.max(WINDOW, ...targets.map((target) => (target === "auto" ? 0 : 2 * target)));
  const input = planBilled(log, window);
  if (!input.steps.some(({ call }) => call && isCounted(call))) {
    throw new UsageError("its log shows no step that was billed.");
  }
  const run = async (played: ReplayInput, strategy: Strategy) => {
    const steps: Replayed[] = [];
    for await (const { step, traffic } of play(played, strategy)) {
      if (step.call) steps.push({ ...traffic, call: step.call });
      onProgress(1 / (input.steps.length * (1 + 2 * targets.length)));
    }
    return steps;
  };
  // Steps that the bill is not for are played too, since they fill the history.
  const counted = (steps: Replayed[]) => steps.filter(({ call }) => isCounted(call));

  const asRun = await run(input, asTheAgentDid(log));
  const { scale, unloggedTokens } = fitSizes(asRun);
  const { isInDollars, realTotal, realInput, realSummaries, ofSteps } = priceTrial(
    whole,
    input,
    prices,
  );
  const modelled = ofSteps(counted(asRun.map(asBilled)), { scale, unloggedTokens });
  const error = Math.abs(modelled / realInput - 1);
  if (!(error <= MAX_MODEL_ERROR)) {
    throw new UsageError(
      `with no target, a replay is ${percent(error)} off its real input bill, and ${percent(MAX_MODEL_ERROR)} is the most that we trust.`,
    );
  }

  // A compactor would see the whole prompt, so it gets a stand-in for what the log leaves out.
  const padded = planBilled(withPadding(log, input, unloggedTokens / scale), window);
  const judge = (steps: Replayed[]) => {
    const change = ofSteps(counted(steps), { scale, unloggedTokens: 0 }) / modelled;
    return resultOf(counted(steps), realInput * (1 - change) + realSummaries);
  };
  const tried: Trial["targets"] = [];
  for (const target of targets) {
    const targetTokens = target === "auto" ? target : Math.round(target / scale);
    const ours = await run({ ...padded, targetTokens }, elbowroom());
    // `auto` names no size, so its control cuts at the largest that it let a request reach.
    const size =
      targetTokens === "auto" ? Math.max(...ours.map(({ tokens }) => tokens)) : targetTokens;
    const control = await run({ ...padded, targetTokens: size }, cutAtTrigger);
    tried.push({ targetTokens: target, ours: judge(ours), control: judge(control) });
  }
  return {
    isInDollars,
    cost: realTotal,
    realInput,
    modelledInput: modelled,
    quotingSteps: counted(asRun).filter(({ quotedLines }) => quotedLines > 0).length,
    quotedLines: sum(counted(asRun), (step) => step.quotedLines),
    actual: resultOf(counted(asRun), 0),
    targets: tried,
  };
}

// Its rereads are in the log already. The prompt that the log leaves out may outlast a compaction.
function asBilled(step: Replayed, at: number): Replayed {
  const isPromptCached = at > 0 && step.call.tokens.cacheRead > 0;
  const sharedTokens = step.sharedTokens || Number(isPromptCached);
  return { ...step, sharedTokens, quotedLines: 0, visibleLines: 0 };
}

function resultOf(steps: Replayed[], saved: number): TrialResult {
  const visibleLines = sum(steps, (step) => step.visibleLines);
  return { saved, misses: steps.filter(isMiss).length, visibleLines };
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

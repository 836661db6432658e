import { type AgentLog, heldMessages, type ModelCall, toRequest } from "@elbowroom/logs";
import { readConversation } from "@elbowroom/messages/entries";
import { createBudget } from "@elbowroom/token-budget";
import { promptTokens } from "../cost/charge.js";
import type { Traffic } from "../replay/measures/bill.js";
import { isMiss } from "../replay/measures/quoted-lines.js";
import { play } from "../replay/play.js";
import { planReplay, type ReplayInput } from "../replay/replay-input.js";
import { withMessages } from "../replay/steps.js";
import { cutAtTrigger } from "../replay/strategies/baselines.js";
import { elbowroom } from "../replay/strategies/elbowroom.js";
import type { Strategy } from "../replay/strategies/strategy.js";
import { sum } from "../sum.js";
import type { Outcome, Trial } from "./forecast.js";
import { TrialPrices } from "./trial-prices.js";

// Wide enough that only the target acts.
const WINDOW = 1_000_000;
const STEP_MS = 5000;

export interface TrialOptions {
  targets: readonly number[];
  /** The calls that the bill is for. Earlier ones are played too, since they fill the history. */
  isCounted(call: ModelCall): boolean;
  /** Called with the share of the work that one more step has done. */
  onProgress(share: number): void;
}

/**
 * Plays a conversation as its agent ran it, and then under each target. What a target changes in
 * the model's bill is applied to the real one, so a target that changes nothing saves nothing.
 */
export async function tryTargets(log: AgentLog, options: TrialOptions): Promise<Trial | undefined> {
  const { targets, isCounted, onProgress } = options;
  const window = Math.max(WINDOW, ...targets.map((target) => 2 * target));
  const course = planBilled(log, window);
  if (!course.steps.some(({ call }) => call && isCounted(call))) return undefined;
  const share = 1 / (course.steps.length * (1 + 2 * targets.length));
  const run = async (played: ReplayInput, strategy: Strategy) => {
    const steps: Traffic[] = [];
    await play(played, strategy, ({ traffic }) => {
      steps.push(traffic);
      onProgress(share);
    });
    return steps;
  };

  const asRun = await run(course, asTheAgentDid(log));
  const { scale, unloggedTokens } = fitSizes(course, asRun);
  const prices = new TrialPrices(log, course, isCounted, scale);
  const noQuotes = { quotedLines: 0, visibleLines: 0 };
  const modelled = prices.ofSteps(
    asRun.map((step) => ({ ...step, ...noQuotes })),
    unloggedTokens,
  );
  const outcome = (steps: Traffic[], saved: number): Outcome => {
    const counted = prices.counted(steps);
    const visibleLines = sum(counted, (step) => step.visibleLines);
    return { saved, misses: counted.filter(isMiss).length, visibleLines };
  };

  // A compactor would see the whole prompt, so it gets a stand-in for what the log leaves out.
  const padded = planBilled(withPadding(log, course, unloggedTokens / scale), window);
  const attempt = async (targetTokens: number, strategy: Strategy) => {
    const steps = await run(
      { ...padded, targetTokens: Math.round(targetTokens / scale) },
      strategy,
    );
    const change = prices.ofSteps(steps, 0) / modelled;
    return outcome(steps, prices.realInput * (1 - change) + prices.realSummaries);
  };
  const tried: Trial["targets"] = [];
  for (const targetTokens of targets) {
    const ours = await attempt(targetTokens, elbowroom({ kind: "extractive" }));
    tried.push({ targetTokens, ours, control: await attempt(targetTokens, cutAtTrigger) });
  }
  const counted = prices.counted(asRun);
  return {
    isInDollars: prices.isInDollars,
    cost: prices.realTotal,
    realInput: prices.realInput,
    modelledInput: modelled,
    quotingSteps: counted.filter(({ quotedLines }) => quotedLines > 0).length,
    quotedLines: sum(counted, (step) => step.quotedLines),
    actual: outcome(asRun, 0),
    targets: tried,
  };
}

function planBilled(log: AgentLog, contextWindow: number): ReplayInput {
  const request = toRequest(log, log.messages);
  const course = planReplay(readConversation(request, { format: log.format }), {
    size: { ...(request.model && { model: request.model }), contextWindow },
    stepMs: STEP_MS,
    logged: (step) => log.messages[step.messageCount],
  });
  return { ...course, steps: course.steps.filter(({ call }) => call) };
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

// The provider's count is taken to be a fixed part that the log leaves out, plus a multiple of
// ours: its tokenizer may differ, and it also counts reasoning and reminders that were not logged.
function fitSizes({ steps }: ReplayInput, sent: readonly Traffic[]) {
  const real = steps.map(({ call }) => (call ? promptTokens(call.tokens) : 0));
  const [firstReal = 0, firstOurs = 0] = [real[0], sent[0]?.tokens];
  const growth = sum(real, (n) => n - firstReal) / sum(sent, ({ tokens }) => tokens - firstOurs);
  const scale = Number.isFinite(growth) ? Math.min(2, Math.max(0.5, growth)) : 1;
  return { scale, unloggedTokens: Math.max(0, firstReal - scale * firstOurs) };
}

function withPadding(log: AgentLog, { size }: ReplayInput, tokens: number): AgentLog {
  const word = " prompt";
  const tokensPerWord = createBudget(size).countText(word.repeat(1000)) / 1000;
  return { ...log, system: (log.system ?? "") + word.repeat(tokens / tokensPerWord) };
}

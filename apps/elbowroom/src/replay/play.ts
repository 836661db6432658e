import type { Attempt, Report } from "@elbowroom/background-summarizer";
import { CannotFitError } from "@elbowroom/messages";
import { createBudget } from "@elbowroom/token-budget";
import type { Sent, Traffic } from "./measures/bill.js";
import { measureQuoting } from "./measures/quoted-lines.js";
import { createRequestReader, type SentRequest } from "./measures/sent-request.js";
import { countSharedTokens } from "./measures/shared-prefix.js";
import type { ReplayInput, ReplayStep } from "./replay-input.js";
import { realNow, VirtualClock } from "./simulation/virtual-clock.js";
import type { Strategy } from "./strategies/strategy.js";

/** What a strategy did at one step. */
export interface Played {
  step: ReplayStep;
  request: SentRequest;
  traffic: Traffic;
  report: Report | undefined;
  /** The summarization attempts that ended before the next step. */
  attempts: Attempt[];
  waitedMs: number;
  computeMs: number;
}

/** Before each recorded reply, has the strategy prepare the history so far. */
export async function play(
  input: ReplayInput,
  strategy: Strategy,
  onStep: (played: Played, at: number) => void,
): Promise<void> {
  const { conversation, size, steps } = input;
  const budget = createBudget(size);
  const countText = (text: string) => budget.countText(text);
  const read = createRequestReader(budget);
  const clock = new VirtualClock();
  const attempts: Attempt[] = [];
  const summaries: Traffic["summaries"] = [];
  let summaryOutputTokens = 0;
  let previous: SentRequest | undefined;
  let isBeforeRequest = true;
  const weigh = (request: SentRequest): Sent => ({
    tokens: request.tokens,
    sharedTokens: countSharedTokens(request, previous, countText),
  });
  // The measures' own work on a summarization request is not the strategy's.
  let measuringMs = 0;
  const busyMs = () => realNow() - clock.outsideMs - measuringMs;

  const running = await strategy.start({
    conversation,
    size,
    targetTokens: input.targetTokens,
    cacheTtlMs: input.caching.ttlMs,
    clock,
    recordAttempt: (attempt) => attempts.push(attempt),
    chargeSummary(request, format) {
      const start = realNow();
      summaries.push({ ...weigh(read(request, format)), isBeforeRequest });
      measuringMs += realNow() - start;
    },
    chargeSummaryText(text) {
      summaryOutputTokens += countText(text);
    },
  });

  await clock.run(async () => {
    for (const [at, step] of steps.entries()) {
      const history = step.history ?? conversation.messages.slice(0, step.messageCount);
      const start = { waited: clock.nowMs, busy: busyMs() };
      isBeforeRequest = true;
      const prepared = await running.prepare(history, step.idleMs).catch(smallestRequest);
      const [computeMs, waitedMs] = [busyMs() - start.busy, clock.nowMs - start.waited];

      const request = read(prepared.request, conversation.format);
      const sent = { ...weigh(request), ...measureQuoting(step.quoted, request) };
      previous = request;
      isBeforeRequest = false;
      await clock.sleep(steps[at + 1]?.idleMs ?? input.stepMs);
      const traffic = { ...sent, summaries: summaries.splice(0), summaryOutputTokens };
      summaryOutputTokens = 0;
      const { report } = prepared;
      const ended = attempts.splice(0);
      onStep({ step, request, traffic, report, attempts: ended, waitedMs, computeMs }, at);
    }
    await running.close?.();
  });
}

// Where nothing fits, the step is measured on the best there is, and counts as broken.
function smallestRequest(error: unknown): { request: unknown; report?: Report } {
  if (error instanceof CannotFitError) return { request: error.smallestRequest };
  throw error;
}

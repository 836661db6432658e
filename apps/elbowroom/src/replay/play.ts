import type { Attempt, Report } from "@elbowroom/background-summarizer";
import { CannotFitError } from "@elbowroom/messages";
import { createBudget } from "@elbowroom/token-budget";
import { type BilledStep, weigh } from "./measures/bill.js";
import { measureQuoting } from "./measures/quoted-lines.js";
import { readRequest, type SentRequest } from "./measures/sent-request.js";
import type { ReplayInput, ReplayStep } from "./replay-input.js";
import type { Strategy } from "./strategies/strategy.js";
import { VirtualClock } from "./virtual-clock.js";

/** What a strategy did at one step. */
export interface PlayedStep {
  step: ReplayStep;
  request: SentRequest;
  traffic: BilledStep;
  report: Report | undefined;
  /** The summarization attempts that ended before the next step. */
  attempts: Attempt[];
  waitedMs: number;
  computeMs: number;
}

/** Before each recorded reply, has the strategy prepare the history so far. */
export async function* play(input: ReplayInput, strategy: Strategy): AsyncGenerator<PlayedStep> {
  const { conversation, steps } = input;
  const budget = createBudget(input.size);
  const clock = new VirtualClock();
  const attempts: Attempt[] = [];
  const summaries: BilledStep["summaries"] = [];
  const written: number[] = [];
  let previous: SentRequest | undefined;
  let isBeforeRequest = true;
  // The measures' own work on a summarization request is not the strategy's.
  let measuringMs = 0;
  const busyMs = () => performance.now() - clock.outsideMs - measuringMs;

  const running = strategy.start({
    ...input,
    clock,
    recordAttempt: (attempt) => attempts.push(attempt),
    chargeSummary(native, format) {
      const start = performance.now();
      const request = readRequest(native, format, budget);
      summaries.push({ ...weigh(request, previous, budget), isBeforeRequest });
      measuringMs += performance.now() - start;
    },
    chargeSummaryText: (text) => written.push(budget.countText(text)),
  });

  async function playStep(step: ReplayStep, pauseMs: number): Promise<PlayedStep> {
    const history = step.history ?? conversation.messages.slice(0, step.messageCount);
    const start = { waited: clock.now(), busy: busyMs() };
    isBeforeRequest = true;
    const { request: native, report } = await running.prepare(history, step.idleMs).catch(smallest);
    const [computeMs, waitedMs] = [busyMs() - start.busy, clock.now() - start.waited];

    const request = readRequest(native, conversation.format, budget);
    const sent = { ...weigh(request, previous, budget), ...measureQuoting(step.quoted, request) };
    previous = request;
    isBeforeRequest = false;
    await clock.sleep(pauseMs);
    const traffic = { ...sent, summaries: summaries.splice(0), summaryTokens: written.splice(0) };
    return { step, request, traffic, report, attempts: attempts.splice(0), waitedMs, computeMs };
  }

  for (const [at, step] of steps.entries()) {
    yield await clock.run(() => playStep(step, steps[at + 1]?.idleMs ?? input.stepMs));
  }
  await clock.run(async () => running.close?.());
}

// Where nothing fits, the step is measured on the best there is, and counts as broken.
function smallest(error: unknown): { request: unknown; report?: Report } {
  if (error instanceof CannotFitError) return { request: error.smallestRequest };
  throw error;
}

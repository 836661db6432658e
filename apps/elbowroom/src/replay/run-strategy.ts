import type { Attempt, Report } from "@elbowroom/background-summarizer";
import { CannotFitError } from "@elbowroom/messages";
import { type Conversation, readSettings } from "@elbowroom/messages/entries";
import { type BudgetOptions, createBudget } from "@elbowroom/token-budget";
import { entryText } from "../input/entry-text.js";
import { type Fault, FaultFinder } from "./measures/broken-requests.js";
import { findMissingFacts, findNeededFacts } from "./measures/fact-recall.js";
import { InputCost } from "./measures/input-cost.js";
import { createRequestReader } from "./measures/sent-request.js";
import { UserMessages } from "./measures/user-messages.js";
import { realNow, VirtualClock } from "./simulation/virtual-clock.js";
import { findSteps, type Step, withMessages } from "./steps.js";
import type { Strategy } from "./strategies/strategy.js";

/** What every strategy in one replay is given, and judged by. */
export interface Course {
  conversation: Conversation;
  size: BudgetOptions;
  limit: number;
  /** How long the model is taken to need for a reply. */
  stepMs: number;
  system: string;
  steps: Step[];
  neededFacts: string[][];
}

/** What was measured at one step. */
export interface StepResult {
  tokens: number;
  /** The input cost so far. */
  cost: number;
  faults: Fault[];
  missingFacts: string[];
  waitedMs: number;
  actions: Report["actions"];
  /** The summarization attempts that ended during this step. */
  attempts: Attempt[];
}

/** A strategy's measures over a whole conversation. */
export interface Measures {
  brokenRequests: number;
  /** `waitedMs` and `computeMs` together. */
  blockedMs: number;
  /** Time inside `prepare` spent waiting, on the simulated clock. */
  waitedMs: number;
  /** Time inside `prepare` spent computing, on this machine. */
  computeMs: number;
  inputCost: number;
  summarizerCost: number;
  /** Null where no reply needed a fact. */
  neededFactRecall: number | null;
  neededFacts: number;
  /** The share of the user's messages so far that are shown whole, over all steps. */
  userMessagesVisible: number | null;
}

/** One strategy's replay. */
export interface Run {
  id: string;
  label: string;
  measures: Measures;
  steps: StepResult[];
}

/** Works out, once, what does not depend on the strategy. */
export function planCourse(
  conversation: Conversation,
  options: { size: BudgetOptions; stepMs: number; maxSteps?: number | undefined },
): Course {
  const { size, stepMs, maxSteps } = options;
  const { format, messages } = conversation;
  const steps = findSteps(conversation).slice(0, maxSteps);
  const system = entryText({ parts: readSettings(conversation).system });
  const opening = withMessages(conversation, messages.slice(0, 1));
  const { limit } = createBudget(size).measure(opening, { format });
  const neededFacts = findNeededFacts(steps, system);
  return { conversation, size, limit, stepMs, system, steps, neededFacts };
}

/** Before each recorded reply, has the strategy prepare the history so far, and measures that. */
export async function runStrategy(
  course: Course,
  strategy: Strategy,
  onStep?: (at: number, report: Report | undefined) => void,
): Promise<Run> {
  const { conversation, size, limit } = course;
  const budget = createBudget(size);
  const read = createRequestReader(budget);
  const cost = new InputCost((text) => budget.countText(text));
  const faults = new FaultFinder(course.system);
  const said = new UserMessages();
  const clock = new VirtualClock();
  const results: StepResult[] = [];
  const attempts: Attempt[] = [];
  const totals = { computeMs: 0, said: 0, visible: 0 };
  // The measures' own work on a summarization request is not the strategy's.
  let measuringMs = 0;
  const busyMs = () => realNow() - clock.outsideMs - measuringMs;

  const running = await strategy.start({
    conversation,
    size,
    clock,
    recordAttempt: (attempt) => attempts.push(attempt),
    chargeSummary(request, format) {
      const start = realNow();
      cost.chargeSummary(read(request, format));
      measuringMs += realNow() - start;
    },
  });

  await clock.run(async () => {
    for (const [at, step] of course.steps.entries()) {
      const history = conversation.messages.slice(0, step.messageCount);
      const start = { waited: clock.nowMs, busy: busyMs() };
      const { request, report } = await running.prepare(history).catch(smallestRequest);
      totals.computeMs += busyMs() - start.busy;
      const waitedMs = clock.nowMs - start.waited;

      const sent = read(request, conversation.format);
      cost.chargeRequest(sent);
      faults.extendHistory(step.added);
      said.extendHistory(step.added);
      totals.said += said.count;
      totals.visible += said.countVisible(sent);
      await clock.sleep(course.stepMs);
      results.push({
        tokens: sent.tokens,
        cost: Math.round(cost.total),
        faults: faults.find(sent, limit),
        missingFacts: findMissingFacts(course.neededFacts[at] ?? [], sent),
        waitedMs: Math.round(waitedMs),
        actions: report?.actions ?? [],
        attempts: attempts.splice(0),
      });
      onStep?.(at, report);
    }
    await running.close?.();
  });

  const waitedMs = sum(results, (step) => step.waitedMs);
  const computeMs = Math.round(totals.computeMs);
  const neededFacts = sum(course.neededFacts, (facts) => facts.length);
  const missingFacts = sum(results, (step) => step.missingFacts.length);
  const measures = {
    brokenRequests: results.filter((step) => step.faults.length > 0).length,
    blockedMs: waitedMs + computeMs,
    waitedMs,
    computeMs,
    inputCost: Math.round(cost.total),
    summarizerCost: Math.round(cost.ofSummaries),
    neededFactRecall: neededFacts ? 1 - missingFacts / neededFacts : null,
    neededFacts,
    userMessagesVisible: totals.said ? totals.visible / totals.said : null,
  };
  return { id: strategy.id, label: strategy.label, measures, steps: results };
}

// Where nothing fits, the step is measured on the best there is, and counts as broken.
function smallestRequest(error: unknown): { request: unknown; report?: Report } {
  if (error instanceof CannotFitError) return { request: error.smallestRequest };
  throw error;
}

function sum<T>(items: readonly T[], amount: (item: T) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

import type { LoggedMessage, ModelCall } from "@elbowroom/logs";
import { type Conversation, readSettings } from "@elbowroom/messages/entries";
import { type BudgetOptions, createBudget } from "@elbowroom/token-budget";
import { Caching } from "../cost/caching.js";
import { promptTokens } from "../cost/charge.js";
import { entryText } from "../input/entry-text.js";
import { findQuotedLines } from "./measures/quoted-lines.js";
import { findSteps, type Step, withMessages } from "./steps.js";

/** What every strategy in one replay is given, and judged by. */
export interface ReplayInput {
  conversation: Conversation;
  size: BudgetOptions;
  limit: number;
  targetTokens: number | "auto" | undefined;
  /** How long the model is taken to need for a reply, where the recording has no times. */
  stepMs: number;
  system: string;
  steps: ReplayStep[];
  caching: Caching;
  /** By how much the provider's count of the first request exceeds ours. */
  unloggedTokens: number;
}

export interface ReplayStep extends Step {
  /** The time since the step before. */
  idleMs: number;
  isTimed: boolean;
  call: ModelCall | undefined;
  quoted: string[];
  /** The messages to prepare, where they are not the recorded ones. */
  history?: readonly unknown[];
}

export interface ReplayOptions {
  size: BudgetOptions;
  stepMs: number;
  maxSteps?: number | undefined;
  targetTokens?: ReplayInput["targetTokens"];
  /** What a log says of a step's reply. */
  logged?: (step: Step, at: number) => Pick<LoggedMessage, "atMs" | "call"> | undefined;
}

/** Works out, once, what does not depend on the strategy. */
export function planReplay(conversation: Conversation, options: ReplayOptions): ReplayInput {
  const { size, stepMs, maxSteps, targetTokens, logged } = options;
  const { format, messages } = conversation;
  const { system } = readSettings(conversation);
  const found = findSteps(conversation).slice(0, maxSteps);
  const quoted = findQuotedLines(found, system);
  let latestMs: number | undefined;
  const steps = found.map((step, at): ReplayStep => {
    const { atMs, call } = logged?.(step, at) ?? {};
    const gapMs = atMs !== undefined && latestMs !== undefined ? atMs - latestMs : 0;
    const idleMs = at === 0 ? 0 : gapMs > 0 ? gapMs : stepMs;
    latestMs = latestMs === undefined ? atMs : latestMs + (gapMs > 0 || !atMs ? idleMs : 0);
    return { ...step, idleMs, isTimed: atMs !== undefined, call, quoted: quoted[at] ?? [] };
  });

  const budget = createBudget(size);
  const measure = (count: number) =>
    budget.measure(withMessages(conversation, messages.slice(0, count)), { format });
  const first = steps.find(({ call }) => call);
  const unlogged =
    first?.call && promptTokens(first.call.tokens) - measure(first.messageCount).used;
  const calls = steps.flatMap(({ call }) => call ?? []);
  return {
    conversation,
    size,
    limit: measure(1).limit,
    targetTokens,
    stepMs,
    system: entryText({ parts: system }),
    steps,
    caching: new Caching(size.model, calls),
    unloggedTokens: Math.max(0, unlogged ?? 0),
  };
}

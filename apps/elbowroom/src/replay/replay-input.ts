import type { LoggedMessage, ModelCall } from "@elbowroom/logs";
import { type Conversation, readSettings } from "@elbowroom/messages/entries";
import { type BudgetOptions, createBudget } from "@elbowroom/token-budget";
import { findCacheTtlMs } from "../cost/cache-life.js";
import { addUpTokens, promptTokens } from "../cost/charge.js";
import { findLines } from "./measures/quoted-lines.js";
import { findSteps, type Step, withMessages } from "./steps.js";

export interface ReplayOptions {
  size: BudgetOptions;
  /** How long the model is taken to need for a reply, where the recording has no times. */
  stepMs: number;
  maxSteps?: number | undefined;
  targetTokens?: number | "auto" | undefined;
  /** What a log says of a step's reply. */
  logged?: (step: Step, at: number) => Pick<LoggedMessage, "atMs" | "call"> | undefined;
}

/** What every strategy in one replay is given, and judged by. */
export interface ReplayInput extends ReplayOptions {
  conversation: Conversation;
  limit: number;
  steps: ReplayStep[];
  /** The real calls' tokens, added up. They show how the agent used the cache. */
  usage: ModelCall["tokens"];
  /** How long the cache that the bill is figured with keeps an unused prefix. */
  cacheTtlMs: number;
  /** By how much the provider's count of the first request exceeds ours. */
  unloggedTokens: number;
}

export interface ReplayStep extends Step, Pick<LoggedMessage, "atMs" | "call"> {
  /** The time since the step before. */
  idleMs: number;
  /** The lines of its reply that the history already held. */
  quoted: string[];
  /** The messages to prepare, where they are not the recorded ones. */
  history?: readonly unknown[];
}

/** Works out, once, what does not depend on the strategy. */
export function planReplay(conversation: Conversation, options: ReplayOptions): ReplayInput {
  const { size, stepMs, maxSteps, logged } = options;
  const { format, messages } = conversation;
  const held = findLines([{ parts: readSettings(conversation).system }]);
  let latestMs: number | undefined;
  const found = findSteps(conversation).slice(0, maxSteps);
  const steps = found.map((step, at): ReplayStep => {
    for (const line of findLines(step.added)) held.add(line);
    const quoted = [...findLines(step.reply)].filter((line) => held.has(line));
    const { atMs, call } = logged?.(step, at) ?? {};
    const gapMs = atMs !== undefined && latestMs !== undefined ? atMs - latestMs : 0;
    const idleMs = at === 0 ? 0 : gapMs > 0 ? gapMs : stepMs;
    latestMs = latestMs === undefined ? atMs : latestMs + (gapMs > 0 || !atMs ? idleMs : 0);
    return { ...step, idleMs, atMs, call, quoted };
  });

  const budget = createBudget(size);
  const measure = (count: number) =>
    budget.measure(withMessages(conversation, messages.slice(0, count)), { format });
  const first = steps.find(({ call }) => call);
  const unlogged =
    first?.call && promptTokens(first.call.tokens) - measure(first.messageCount).used;
  const usage = addUpTokens(steps.flatMap(({ call }) => call ?? []));
  return {
    ...options,
    conversation,
    limit: measure(1).limit,
    steps,
    usage,
    cacheTtlMs: findCacheTtlMs(size.model, usage),
    unloggedTokens: Math.max(0, unlogged ?? 0),
  };
}

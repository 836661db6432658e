import type { FormatName } from "@elbowroom/messages";
import {
  check,
  checkNumber,
  checkOptions,
  checkType,
  isFields,
} from "@elbowroom/messages/internal";
import type { Budget, BudgetOptions } from "@elbowroom/token-budget";
import type { Store } from "./checkpoints/store.js";
import { type Clock, systemClock } from "./clock.js";
import { DEFAULTS } from "./defaults.js";
import { type CompactorEvent, notify } from "./events.js";
import type { Retain } from "./history/kept-if-room.js";
import type { HasEffect } from "./notes/effects.js";
import type { ShrinkResult } from "./plan/steps/shrink-results.js";
import type { Report } from "./report.js";
import type { SummaryPrompt } from "./summaries/prompt.js";
import type { Summarize } from "./summaries/summarize.js";
import type { Tracer } from "./tracing.js";

/** Options of `createCompactor`. With no `model` and no size, each request's own model gives both. */
export interface CompactorOptions<Request = unknown> extends BudgetOptions {
  /** A budget of your own, in place of `createBudget`'s options. */
  readonly budget?: Budget | undefined;
  /** Sends a summary job to a model. Without it, summaries are extracted by code. */
  readonly summarize?: Summarize<Request> | undefined;
  /** Names another model in each job. It shares no cache, so its jobs are all `simple`. */
  readonly summaryModel?: string | undefined;
  /** The summarizer's window, where it is not the catalog's or the conversation's. */
  readonly summaryContextWindow?: number | undefined;
  /** Replaces the summary prompt, or, as a function, extends it. */
  readonly summaryPrompt?: SummaryPrompt | undefined;
  /** How long one try at a summary may take. Default: 180,000. */
  readonly summaryTimeoutMs?: number | undefined;
  /** Keeps checkpoints beyond this compactor's own bounded memory. */
  readonly store?: Store | undefined;
  /** How long a call to the store may take before it counts as a miss. Default: 1,000. */
  readonly storeTimeoutMs?: number | undefined;
  /** Says which messages must stay verbatim. */
  pin?(message: MessageOf<Request>, index: number): boolean;
  /** Whether the first user message stays verbatim. Default: true. */
  readonly keepTask?: boolean | undefined;
  /** By tool name: whether the latest round that calls it, or all of them, outlive a compaction. */
  readonly retain?: Retain | undefined;
  /** Whether a call may have changed something, and so belongs in the ledger. Nothing: our guess. */
  readonly hasEffect?: HasEffect | undefined;
  /** Quotes back what the user's latest message asks about, if it was compacted. Default: true. */
  readonly autoRecall?: boolean | { readonly maxTokens: number } | undefined;
  /** Your own way to shorten a result that would be clipped or masked. What it gives is stored. */
  readonly shrinkResult?: ShrinkResult | undefined;
  /** Keeps requests near this size, to cut the bill. It never makes a call wait. Off by default. */
  readonly targetTokens?: number | "auto" | undefined;
  /** How long the prompt cache lasts. Default: that of the request's marks, or its provider's. */
  readonly cacheTtlMs?: number | undefined;
  /** Receives each event. What it throws is ignored. */
  readonly onEvent?: ((event: CompactorEvent) => unknown) | undefined;
  /** Receives each call's report; in `run`, before each send. What it throws is ignored. */
  readonly onReport?: ((report: Report) => unknown) | undefined;
  /** An OpenTelemetry tracer. It gets a span for each compaction and each call to the summarizer. */
  readonly tracer?: Tracer | undefined;
  /** The share of the input limit at which compaction starts. Default: 0.8; a little later with no model. */
  readonly startAt?: number | undefined;
  /** The share of the input limit at which `prepare` waits for a summary. Default: 0.95. */
  readonly blockAt?: number | undefined;
  /** The longest that `prepare` waits. Default: 60,000. */
  readonly waitMs?: number | undefined;
  /** If false, a summary is made only at `blockAt`, while `prepare` waits. Default: true. */
  readonly background?: boolean | undefined;
  /** Given each piece of background work, so that a serverless host stays alive for it. */
  readonly waitUntil?: ((work: Promise<void>) => unknown) | undefined;
  /** The share of tries at a summary that fail on purpose, from 0 to 1, for testing. */
  readonly simulateFailures?: number | undefined;
  /** Takes the place of the host's time, as in a simulation. */
  readonly clock?: Clock | undefined;
}

/** The type of a request's messages. */
type MessageOf<Request> = Request extends
  | readonly (infer Message)[]
  | { messages: readonly (infer Message)[] }
  ? Message
  : unknown;

/** Options of one call. */
export interface CallOptions<Request = unknown> {
  /** Makes the call reject at once. A background summary goes on. */
  readonly signal?: AbortSignal | undefined;
  /** A tenant. Scopes share no checkpoint, summary or learnt limit. */
  readonly scope?: string | undefined;
  /** Detected if left out. */
  readonly format?: FormatName | undefined;
  /** The request's model, where the request does not name it. */
  readonly model?: string | undefined;
  /** The time since this conversation's last request. Default: as this process saw it. */
  readonly idleMs?: number | undefined;
  /** Takes the place of the compactor's own, as when each call has its own credentials. */
  readonly summarize?: Summarize<Request> | undefined;
  /** Only asks what would be sent, as for a count: nothing is stored, learnt or summarized. */
  readonly preview?: boolean | undefined;
}

export type Config = ReturnType<typeof configure>;

/** Checks the options and fills in the defaults. */
export function configure(options: CompactorOptions) {
  checkOptions(options);
  for (const [name, checkOne] of Object.entries(CHECKS))
    checkOne(name, options[name as keyof CompactorOptions]);
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || Object.hasOwn(CHECKS, name)) continue;
    const message = `The option ${JSON.stringify(name)} is unknown, and is ignored.`;
    if (!options.onEvent) console.warn(`elbowroom: ${message}`);
    notify(options.onEvent, { type: "warning", code: "UNKNOWN_OPTION", message, scope: "" });
  }
  // Moving one mark past the other's default moves both.
  const blockAt = options.blockAt ?? Math.max(DEFAULTS.blockAt, options.startAt ?? 0);
  const startAt = options.startAt ?? Math.min(DEFAULTS.startAt, blockAt);
  check(startAt <= blockAt, "startAt", `at most blockAt (${blockAt})`, startAt);
  return {
    ...options,
    clock: options.clock ?? systemClock,
    startAt,
    lateTokens: options.startAt === undefined ? DEFAULTS.lateTokens : 0,
    blockAt,
    waitMs: options.waitMs ?? DEFAULTS.waitMs,
    background: options.background ?? true,
    summaryTimeoutMs: options.summaryTimeoutMs ?? DEFAULTS.summaryTimeoutMs,
    storeTimeoutMs: options.storeTimeoutMs ?? DEFAULTS.storeTimeoutMs,
  };
}

type Check = (name: string, value: unknown) => void;

function ofType(...types: string[]): Check {
  return (name, value) => checkType(name, value, ...types);
}

function between(min: number, max?: number): Check {
  return (name, value) => checkNumber(name, value, min, max);
}

function withMethods(...methods: string[]): Check {
  return (name, value) => {
    const hasAll = methods.every((method) => typeof Object(value)[method] === "function");
    check(
      value === undefined || hasAll,
      name,
      `an object with the methods ${methods.join(", ")}`,
      value,
    );
  };
}

const byTheBudget: Check = () => {};

const CHECKS: Record<keyof CompactorOptions, Check> = {
  model: byTheBudget,
  format: byTheBudget,
  tokenizer: byTheBudget,
  margin: byTheBudget,
  contextWindow: byTheBudget,
  maxInputTokens: byTheBudget,
  maxOutputTokens: byTheBudget,
  budget: withMethods("measure", "countText", "observerFor"),
  summarize: ofType("function"),
  summaryModel: ofType("string"),
  summaryContextWindow: between(1),
  summaryPrompt: ofType("string", "function"),
  summaryTimeoutMs: between(1),
  store: withMethods("get", "add", "delete"),
  storeTimeoutMs: between(1),
  pin: ofType("function"),
  keepTask: ofType("boolean"),
  retain: checkRetain,
  autoRecall: checkAutoRecall,
  hasEffect: ofType("function"),
  shrinkResult: ofType("function"),
  targetTokens: (name, value) => value === "auto" || checkNumber(name, value, 1),
  cacheTtlMs: between(0),
  onEvent: ofType("function"),
  onReport: ofType("function"),
  tracer: withMethods("startSpan", "startActiveSpan"),
  startAt: between(0.01, 1),
  blockAt: between(0.01, 1),
  waitMs: between(0),
  background: ofType("boolean"),
  waitUntil: ofType("function"),
  simulateFailures: between(0, 1),
  clock: withMethods("now", "epochMs", "setTimer"),
};

function checkAutoRecall(name: string, value: unknown): void {
  checkType(name, value, "boolean", "object");
  if (typeof value === "object")
    checkNumber(`${name}.maxTokens`, Object(value).maxTokens ?? null, 0);
}

function checkRetain(name: string, retain: unknown = {}): void {
  check(isFields(retain), name, "an object", retain);
  for (const [tool, rounds] of Object.entries(retain))
    check(rounds === "latest" || rounds === "all", `${name}.${tool}`, '"latest" or "all"', rounds);
}

export function checkCallOptions(options: unknown): asserts options is CallOptions {
  check(isFields(options), "options", "an object", options);
  for (const name of ["scope", "model", "focus", "compact"])
    checkType(name, options[name], "string");
  checkType("summarize", options.summarize, "function");
  checkNumber("idleMs", options.idleMs);
  withMethods("throwIfAborted")("signal", options.signal);
}

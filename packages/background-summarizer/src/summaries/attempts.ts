import { parseProviderError } from "@elbowroom/token-budget";
import type { Preparation } from "../call.js";
import { TIMED_OUT, timeLeft, within } from "../clock.js";
import { type Attempt, describeError } from "../events.js";
import type { PlannedCut } from "../plan/cut.js";
import { suitsFull, summarizeFull } from "./full.js";
import { SummaryFailure } from "./read-reply.js";
import { summarizeSimple } from "./simple.js";
import { SummarizerClient } from "./summarizer-client.js";

/** Full mode has the better chance and the cache, but must leave Simple some of the time. */
const FULL_TIME_SHARE = 0.6;
/** What is tried next, of a request that the summarizer refused as too long. */
const SUMMARY_RETRY_SHARE = 0.6;

/** A summary that is wanted, and how to go about it. */
export interface SummaryOrder extends Pick<Attempt, "source" | "trigger"> {
  call: Preparation;
  cut: PlannedCut;
}

interface Hooks {
  /** Full has failed here lately, so this goes straight to Simple. */
  skipFull: boolean;
  signal: AbortSignal;
  record(attempt: Attempt): void;
  /** Throws if this attempt is to fail on purpose. */
  simulate(): void;
}

type AttemptResult = { text: string } | { overflowCap?: number };

/** The record of one try, wherever it ran and however it ended. */
export function attemptOn(
  { cut, source, trigger }: Omit<SummaryOrder, "call">,
  mode: Attempt["mode"],
  durationMs: number,
  ending: Pick<Attempt, "outcome"> & Partial<Attempt>,
): Attempt {
  const sizes = { rounds: cut.rounds, tokensBefore: cut.tokens, tokensAfter: cut.tokens };
  const unknown = { error: undefined, model: undefined, usage: undefined };
  return { source, trigger, mode, ...unknown, durationMs, ...sizes, ...ending };
}

/** Tries Full and then Simple, each once more if it was too long. Never rejects. */
export async function attemptSummary(
  order: SummaryOrder,
  hooks: Hooks,
): Promise<string | undefined> {
  const { call, cut, source } = order;
  let cap = Infinity;
  for (const mode of hooks.skipFull ? (["simple"] as const) : (["full", "simple"] as const)) {
    for (let tries = 0; tries < 2; tries++) {
      const share = mode === "full" ? FULL_TIME_SHARE : 1;
      const allowedMs = source === "background" ? Infinity : timeLeft(call) * share;
      if (hooks.signal.aborted || allowedMs === 0) return undefined;
      const client = new SummarizerClient(call, cut, cap);
      if (mode === "full" && !isSuited(cut, client)) break;
      const timeoutMs = Math.min(allowedMs, call.config.summaryTimeoutMs);
      const result = await attempt(order, mode, client, timeoutMs, hooks);
      if ("text" in result) return result.text;
      if (result.overflowCap !== undefined) cap = result.overflowCap;
      // In the background there is time to back off, and a later call tries the other mode.
      else if (source === "background") return undefined;
      else break;
    }
  }
  return undefined;
}

/** What makes the request impossible to build is met again in the attempt, and recorded there. */
function isSuited(cut: PlannedCut, client: SummarizerClient): boolean {
  try {
    return suitsFull(cut, client);
  } catch {
    return true;
  }
}

async function attempt(
  order: SummaryOrder,
  mode: "full" | "simple",
  client: SummarizerClient,
  timeoutMs: number,
  hooks: Hooks,
): Promise<AttemptResult> {
  const { call, cut, source, trigger } = order;
  const { clock } = call;
  const startedAt = clock.now();
  const record = (ending: Pick<Attempt, "outcome"> & Partial<Attempt>) => {
    const cost = { model: client.meter.model, usage: client.usage };
    hooks.record(attemptOn(order, mode, clock.now() - startedAt, { ...cost, ...ending }));
  };
  const controller = new AbortController();
  const stop = () => controller.abort(hooks.signal.reason);
  hooks.signal.addEventListener("abort", stop);
  call.emit({ type: "summaryStarted", source, trigger, mode });
  try {
    hooks.simulate();
    const summarize = mode === "full" ? summarizeFull : summarizeSimple;
    const work = summarize(cut, client, controller.signal);
    const text = await within(work, timeoutMs, { clock, signal: hooks.signal, detached: true });
    if (text === TIMED_OUT)
      throw new SummaryFailure("timeout", `No summary within ${Math.round(timeoutMs)} ms.`);
    const tokens = cut.draft.meter.countText(text);
    if (tokens >= cut.tokens)
      throw new SummaryFailure("notSmaller", "The summary is no smaller than what it replaces.");
    record({ outcome: "success", tokensAfter: tokens });
    return { text };
  } catch (error) {
    controller.abort(error);
    const outcome =
      error instanceof SummaryFailure ? error.outcome : isAbort(error) ? "cancelled" : "failed";
    record({ outcome, error: describeError(error) });
    if (error instanceof SummaryFailure) return {};
    const { kind, limit = Infinity } = parseProviderError(error);
    if (kind !== "overflow" && kind !== "output-reserve") return {};
    // The provider's limit may include the reply, which takes a quarter at most.
    return { overflowCap: Math.min(client.sentTokens * SUMMARY_RETRY_SHARE, limit * 0.7) };
  } finally {
    hooks.signal.removeEventListener("abort", stop);
  }
}

function isAbort(error: unknown): boolean {
  return error instanceof Error && error.name === "AbortError";
}

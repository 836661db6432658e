import { parseProviderError } from "@elbowroom/token-budget";
import type { Call } from "../call.js";
import { type Attempt, describeError } from "../events.js";
import type { Cut } from "../ladder/cut.js";
import { TIMED_OUT, timeLeft, within } from "../waiting.js";
import { Exchange } from "./exchange.js";
import { suitsFull, summarizeFull } from "./full.js";
import { SummaryFailure } from "./judge.js";
import { summarizeSimple } from "./simple.js";

/** A summary that is wanted, and how to go about it. */
export interface Order extends Pick<Attempt, "source" | "trigger"> {
  call: Call;
  cut: Cut;
  /** Full has failed here lately, so this goes straight to Simple. */
  skipFull: boolean;
}

interface Hooks {
  signal: AbortSignal;
  record(attempt: Attempt): void;
  /** Throws if this attempt is to fail on purpose. */
  simulate(): void;
}

type Result = { text: string } | { overflowCap?: number };

// Full has the better chance and the cache, but must leave Simple some of the time.
const FULL_TIME_SHARE = 0.6;
// Of a request that the summarizer refused as too long.
const RETRY_SHARE = 0.6;

/** Tries Full and then Simple, each once more if it was too long. Never rejects. */
export async function attemptSummary(order: Order, hooks: Hooks): Promise<string | undefined> {
  const { call, cut, source } = order;
  let cap = Infinity;
  for (const mode of order.skipFull ? (["simple"] as const) : (["full", "simple"] as const)) {
    for (let tries = 0; tries < 2; tries++) {
      const share = mode === "full" ? FULL_TIME_SHARE : 1;
      const allowedMs = source === "background" ? Infinity : timeLeft(call.deadline) * share;
      if (hooks.signal.aborted || allowedMs === 0) return undefined;
      const exchange = new Exchange(call, cut, cap);
      if (mode === "full" && !isSuited(cut, exchange)) break;
      const result = await attempt(
        order,
        mode,
        exchange,
        Math.min(allowedMs, call.config.summaryTimeoutMs),
        hooks,
      );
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
function isSuited(cut: Cut, exchange: Exchange): boolean {
  try {
    return suitsFull(cut, exchange);
  } catch {
    return true;
  }
}

async function attempt(
  order: Order,
  mode: "full" | "simple",
  exchange: Exchange,
  timeoutMs: number,
  hooks: Hooks,
): Promise<Result> {
  const { call, cut, source, trigger } = order;
  const startedAt = performance.now();
  const record = (outcome: Attempt["outcome"], error: string | undefined, tokensAfter: number) => {
    const { usage, gauge } = exchange;
    const cost = { model: gauge.model, usage, durationMs: performance.now() - startedAt };
    hooks.record({
      source,
      trigger,
      mode,
      outcome,
      error,
      ...cost,
      rounds: cut.rounds,
      tokensBefore: cut.tokens,
      tokensAfter,
    });
  };
  const controller = new AbortController();
  const stop = () => controller.abort(hooks.signal.reason);
  hooks.signal.addEventListener("abort", stop);
  call.emit({ type: "summaryStarted", source, trigger, mode });
  try {
    hooks.simulate();
    const work = (mode === "full" ? summarizeFull : summarizeSimple)(
      cut,
      exchange,
      controller.signal,
    );
    const text = await within(work, timeoutMs, { signal: hooks.signal, detached: true });
    if (text === TIMED_OUT)
      throw new SummaryFailure("timeout", `No summary within ${Math.round(timeoutMs)} ms.`);
    const tokens = cut.draft.gauge.countText(text);
    if (tokens >= cut.tokens)
      throw new SummaryFailure("notSmaller", "The summary is no smaller than what it replaces.");
    record("success", undefined, tokens);
    return { text };
  } catch (error) {
    controller.abort(error);
    const outcome =
      error instanceof SummaryFailure ? error.outcome : isAbort(error) ? "cancelled" : "failed";
    record(outcome, describeError(error), cut.tokens);
    if (error instanceof SummaryFailure) return {};
    const { kind, limit = Infinity } = parseProviderError(error);
    if (kind !== "overflow" && kind !== "output-reserve") return {};
    // The provider's limit may include the reply, which takes a quarter at most.
    return { overflowCap: Math.min(exchange.sentTokens * RETRY_SHARE, limit * 0.7) };
  } finally {
    hooks.signal.removeEventListener("abort", stop);
  }
}

function isAbort(error: unknown): boolean {
  return error instanceof Error && error.name === "AbortError";
}

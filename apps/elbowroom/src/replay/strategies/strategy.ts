import type { Attempt, Report } from "@elbowroom/background-summarizer";
import type { FormatName } from "@elbowroom/messages";
import type { ReplayInput } from "../replay-input.js";
import type { VirtualClock } from "../virtual-clock.js";

/** A way to make a history fit, which a replay can measure. */
export interface Strategy {
  /** Its key in JSON output. */
  id: string;
  label: string;
  start(context: StrategyContext): RunningStrategy;
}

/** What a replay lends to a strategy. */
export interface StrategyContext
  extends Pick<ReplayInput, "conversation" | "size" | "targetTokens" | "cacheTtlMs"> {
  clock: VirtualClock;
  /** Adds a request that was sent to a summarizer to the bill. */
  chargeSummary(request: unknown, format: FormatName): void;
  /** Adds what a summarizer wrote. */
  chargeSummaryText(text: string): void;
  recordAttempt(attempt: Attempt): void;
}

/** A strategy at work on one conversation. */
export interface RunningStrategy {
  /** Takes the whole history so far and the time since the last request, and gives the request to send. */
  prepare(
    messages: readonly unknown[],
    idleMs: number,
  ): Promise<{ request: unknown; report?: Report }>;
  close?(): Promise<void>;
}

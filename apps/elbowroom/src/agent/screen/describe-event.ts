import type { Attempt, CompactorEvent } from "@elbowroom/background-summarizer";
import { formatCount, plural } from "../../format.js";

const ACTIONS = {
  clip: "clipped a long result",
  mask: "masked old tool results",
  summary: "applied the summary",
  cut: "cut old steps",
  restore: "restored earlier work",
};

const FAILURES = {
  failed: "failed",
  timeout: "took too long",
  cancelled: "was cancelled",
  stale: "came too late",
  empty: "came back empty",
  truncated: "was cut off",
  toolCall: "came back as a tool call",
  errorText: "came back as an error message",
  notSmaller: "was no shorter than the steps",
};

/** A compactor's event in a person's words. `hasFailed` is about the latest try at a summary. */
export function describeEvent(
  event: CompactorEvent,
  hasFailed: boolean,
): { text: string; isTrouble?: true } | undefined {
  switch (event.type) {
    case "summaryStarted":
      if (hasFailed && event.mode === "simple")
        return { text: "Summarizing from a plain transcript instead." };
      return event.source === "background"
        ? { text: "Summarizing in the background; the agent works on." }
        : { text: "Summarizing now; the agent waits." };
    case "attempt":
      return describeAttempt(event.attempt, hasFailed);
    case "compacted": {
      const actions = event.actions.map((action) => ACTIONS[action]).join(", ");
      return { text: `Compacted ${change(event)}: ${actions}.` };
    }
    case "overflow": {
      const limit = event.limit ? ` (its limit is ${formatCount(event.limit)} tokens)` : "";
      return { text: `The server found the request too long${limit}. Retrying.`, isTrouble: true };
    }
    case "storeError":
      return { text: `Could not ${event.operation} a checkpoint: ${event.error}`, isTrouble: true };
    case "warning":
      // The agent has already said so, in terms of its own flag.
      return event.code === "UNKNOWN_MODEL" ? undefined : { text: event.message, isTrouble: true };
  }
}

function describeAttempt(attempt: Attempt, hasFailed: boolean): { text: string; isTrouble?: true } {
  const { source, mode, outcome, error, rounds } = attempt;
  const where = source === "background" ? "Background" : "Foreground";
  const kind = hasFailed && mode !== "full" ? "Fallback" : where;
  const name = `${kind} summary${mode === "extractive" ? " (made without the model)" : ""}`;
  if (outcome === "success") {
    return { text: `${name} ready: ${plural(rounds, "step")}, ${change(attempt)}.` };
  }
  const cause = outcome === "failed" && error ? `: ${error}` : ".";
  return { text: `${name} ${FAILURES[outcome]}${cause}`, isTrouble: true };
}

function change(sizes: { tokensBefore: number; tokensAfter: number }): string {
  return `${formatCount(sizes.tokensBefore)} → ${formatCount(sizes.tokensAfter)} tokens`;
}

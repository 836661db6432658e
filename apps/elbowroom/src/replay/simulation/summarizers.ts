import type { Summarize } from "@elbowroom/background-summarizer";
import { readConversation } from "@elbowroom/messages/entries";
import { entryText } from "../../input/entry-text.js";
import { scriptedSummary } from "./scripted-summary.js";
import type { VirtualClock } from "./virtual-clock.js";

/** Who writes the summaries in a replay. */
export type Summarizer =
  | { kind: "extractive" }
  | { kind: "scripted"; latencyMs: number }
  | { kind: "silent" }
  | { kind: "model"; model: string; summarize: Summarize };

/** The compactor's `summarize` option for a summarizer, on the replay's clock. */
export function summarizeOn(clock: VirtualClock, summarizer: Summarizer): Summarize | undefined {
  switch (summarizer.kind) {
    case "extractive":
      return undefined;
    case "silent":
      return () => new Promise(() => {});
    case "model":
      return (job) => clock.outside(() => summarizer.summarize(job));
    case "scripted":
      return async ({ request, format, maxOutputTokens }) => {
        await clock.sleep(summarizer.latencyMs);
        const { entries } = readConversation(request, { format });
        const said = entries.filter(({ role }) => role !== "system");
        return scriptedSummary(said.map(entryText).join("\n"), maxOutputTokens);
      };
  }
}

/** What a report calls a summarizer. Stand-ins say that they are. */
export function describeSummarizer(summarizer: Summarizer): string {
  switch (summarizer.kind) {
    case "extractive":
      return "built-in extractive (no model)";
    case "silent":
      return "scripted, never answers";
    case "model":
      return summarizer.model;
    case "scripted":
      return `scripted, a simulated ${summarizer.latencyMs / 1000} s each`;
  }
}

import type { Report } from "@elbowroom/background-summarizer";

type Fate = Report["messages"][number];

/** A step at which the compactor changed the request. */
export interface Compaction {
  /** Counted from 1. */
  step: number;
  actions: Report["actions"];
  tokensBefore: number;
  tokensAfter: number;
  /** The summary that this step brought in. */
  summary: string | undefined;
  /** The messages that this step changed, by their place in the recording. */
  replaced: { index: number; fate: Fate }[];
}

/** Turns each step's report, which describes the whole history, into what that step changed. */
export class CompactionLog {
  readonly compactions: Compaction[] = [];
  #previous: Report | undefined;

  add(at: number, report: Report): void {
    const previous = this.#previous;
    this.#previous = report;
    if (report.actions.length === 0) return;
    this.compactions.push({
      step: at + 1,
      actions: report.actions,
      tokensBefore: report.usedBefore,
      tokensAfter: report.used,
      summary: report.summary === previous?.summary ? undefined : report.summary,
      replaced: report.messages.flatMap((fate, index) =>
        fate === "kept" || fate === previous?.messages[index] ? [] : [{ index, fate }],
      ),
    });
  }
}

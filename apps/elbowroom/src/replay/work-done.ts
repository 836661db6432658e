import type { Report } from "@elbowroom/background-summarizer";
import { entryText } from "../input/entry-text.js";
import type { PlayedStep } from "./play.js";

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
  replaced: { index: number; fate: Report["messages"][number] }[];
}

/** What was quoted back beside a message of the user's. */
export interface QuotedBack {
  /** The first step that showed it. */
  step: number;
  question: string;
  /** The quoted messages, by their place in the recording. */
  messages: readonly number[];
  /** As the model saw it. */
  text: string;
}

const [OPEN, CLOSE] = ["<recalled-messages", "</recalled-messages>"];

/** Turns each step's report, which describes the whole history, into what that step changed. */
export class WorkDone {
  readonly compactions: Compaction[] = [];
  readonly lookUps: QuotedBack[] = [];
  #previous: Report | undefined;
  /** The user's message that has had no look-up yet. Every step of its turn would repeat one. */
  #question: string | undefined;

  add(step: number, { step: { added }, request, report }: PlayedStep): void {
    const said = added.filter(({ role }) => role === "user");
    if (said.length > 0) this.#question = said.map(entryText).join("\n");
    if (!report) return;
    const [previous, question] = [this.#previous, this.#question];
    this.#previous = report;
    if (report.actions.length > 0) this.compactions.push(compare(step, report, previous));
    if (question === undefined || !report.recalled?.length) return;
    const shown = request.messages
      .flat()
      .filter(({ role }) => role === "user" || role === "summary");
    const holder = shown.map(entryText).findLast((text) => text.includes(OPEN)) ?? "";
    const text = holder.slice(holder.lastIndexOf(OPEN), holder.lastIndexOf(CLOSE) + CLOSE.length);
    this.lookUps.push({ step, question, messages: report.recalled, text });
    this.#question = undefined;
  }
}

function compare(step: number, report: Report, previous: Report | undefined): Compaction {
  return {
    step,
    actions: report.actions,
    tokensBefore: report.usedBefore,
    tokensAfter: report.used,
    summary: report.summary === previous?.summary ? undefined : report.summary,
    replaced: report.messages.flatMap((fate, index) =>
      fate === "kept" || fate === previous?.messages[index] ? [] : [{ index, fate }],
    ),
  };
}

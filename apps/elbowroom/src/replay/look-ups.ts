import { entryText } from "../input/entry-text.js";
import type { Played } from "./play.js";

/** What was quoted back beside a message of the user's. */
export interface LookUp {
  /** The first step that showed it, counted from 1. */
  step: number;
  question: string;
  /** The quoted messages, by their place in the recording. */
  messages: readonly number[];
  /** As the model saw it. */
  text: string;
}

const [OPEN, CLOSE] = ["<recalled-messages", "</recalled-messages>"];

/** Keeps each look-up once, though every step of its turn repeats it. */
export class LookUpLog {
  readonly lookUps: LookUp[] = [];
  /** The user's message that has had no look-up yet. */
  #question: string | undefined;

  add(at: number, { step, request, report }: Played): void {
    const said = step.added.filter(({ role }) => role === "user");
    if (said.length > 0) this.#question = said.map(entryText).join("\n");
    if (this.#question === undefined || !report?.recalled?.length) return;
    const shown = request.messages.flatMap(({ entries, texts }) =>
      texts.filter((_, at) => ["user", "summary"].includes(entries[at]?.role ?? "")),
    );
    const holder = shown.findLast((text) => text.includes(OPEN)) ?? "";
    const text = holder.slice(holder.lastIndexOf(OPEN), holder.lastIndexOf(CLOSE) + CLOSE.length);
    this.lookUps.push({ step: at + 1, question: this.#question, messages: report.recalled, text });
    this.#question = undefined;
  }
}

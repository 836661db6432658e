import { type Entry, findCall, type Part, textOf } from "@elbowroom/messages/entries";
import { isRecall } from "./definition.js";

/** One text, call or result of a message. */
export interface Section {
  /** Its entry's place among the entries. */
  readonly position: number;
  readonly message: number;
  readonly role: Entry["role"];
  /** The speaker's `name`, where the message gives one. */
  readonly speaker?: string | undefined;
  readonly kind: "said" | "call" | "result";
  readonly text: string;
  /** Where it starts in the message, whose sections are a line break apart. */
  readonly offset: number;
  /** The place of the section that it answers: a result's call, or else the user's last words. */
  readonly answers?: number | undefined;
  /** Earlier searches, and what they found, would be the best matches for every later one. */
  readonly isSearch?: boolean;
}

/** Found in all that `recall` answers, and in the stand-in that the adapters answer for it. */
const OUR_ANSWER = /\[message \d+, |Nothing matches|\[elbowroom:recall\]/;

export function sectionsOf(entries: readonly Entry[]): Section[] {
  const sections: Section[] = [];
  const calls = new Map<Part | undefined, number>();
  let request: number | undefined;
  entries.forEach(({ index: message, role, speaker, parts }, position) => {
    const call = role === "tool" ? findCall(entries, position) : undefined;
    for (const part of parts) {
      const text = textOf([part]);
      const previous = sections.at(-1);
      const isFirst = previous?.message !== message;
      if (!text && !(isFirst && part === parts.at(-1))) continue;
      const offset = isFirst ? 0 : previous.offset + previous.text.length + 1;
      const kind = role === "tool" ? "result" : part.kind === "call" ? "call" : "said";
      const answers =
        role === "tool" ? calls.get(call) : role === "assistant" ? request : undefined;
      const isSearch =
        part.kind === "call"
          ? isRecall(part.name)
          : !!call && isRecall(call.name) && OUR_ANSWER.test(text);
      if (kind === "call") calls.set(part, sections.length);
      if (role === "user") request = sections.length;
      sections.push({ position, message, role, speaker, kind, text, offset, answers, isSearch });
    }
  });
  return sections;
}

import { escapeSummaryTags } from "@elbowroom/messages/entries";
import type { Section } from "./sections.js";

// What starts one of our own labels and remarks, or a speaker's label in a transcript.
const LABEL =
  /[[［【](?=[\s\p{Cf}]*(message[\s\p{Cf}]*#?\d|\d+ (more characters|not shown)|(user|human|system|assistant|tool result)[\s\p{Cf}]*[\]］】](?=\s|$)))/giu;
const SPEAKER_LINE =
  /(?<=^|[\v\f\u0085])(?=[ \t\p{Cf}#*]{0,20}(User|USER|Human|HUMAN|System|SYSTEM|Assistant|ASSISTANT|Matching \w+)\**:)/gmu;

export function labelOf({ message, role }: Section): string {
  return `[message ${message}, ${role}]`;
}

/**
 * The text as it was, since the model may copy from it, but for what could pass for a label, a
 * speaker or the end of a summary.
 */
export function quote(text: string): string {
  return escapeSummaryTags(text).replace(LABEL, "&#91;").replace(SPEAKER_LINE, "> ");
}

/** The nearest place at or before `at` that does not split a surrogate pair. */
export function wholeAt(text: string, at: number): number {
  return at > 0 && (text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at;
}

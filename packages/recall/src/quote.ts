import { escapeSummaryTags } from "@elbowroom/messages/entries";
import type { Section } from "./sections.js";

// What starts one of our own labels and remarks, or a speaker's label in a transcript.
const LABEL =
  /[[［【](?=[\s\p{Cf}]*(message[\s\p{Cf}]*#?\d|\d+ (more characters|not shown)|(user|human|system|assistant|tool result)[\s\p{Cf}]*[\]］】](?=\s|$)))/giu;
const SPEAKER_LINE =
  /(?<=^|[\v\f\u0085])(?=[ \t\p{Cf}#*]{0,20}(User|USER|Human|HUMAN|System|SYSTEM|Assistant|ASSISTANT|Matching \w+)\**:)/gmu;

export const WRAPPER = "recalled-messages";
// The start of that tag, however a model might still read it as one.
const spelled = (word: string) => [...word].join("\\p{Cf}*");
const WRAPPER_START = new RegExp(
  `[<＜﹤‹〈⟨](?=[\\s\\p{Cf}/／\\\\]*${spelled("recalled")}[^\\p{L}<]{0,8}${spelled("messages")})`,
  "giu",
);

export function labelOf({ message, role, speaker: name }: Section): string {
  const speaker = name?.replace(/[^\p{L}\p{N}\p{M}_.@-]+/gu, " ").trim();
  return `[message ${message}, ${role}${speaker ? ` ${speaker.slice(0, wholeAt(speaker, 64))}` : ""}]`;
}

/**
 * The text as it was, since the model may copy from it, but for what could pass for a label, a
 * speaker or the end of a wrapper.
 */
export function quote(text: string): string {
  return escapeSummaryTags(text)
    .replace(WRAPPER_START, "&lt;")
    .replace(LABEL, "&#91;")
    .replace(SPEAKER_LINE, "> ");
}

/** The nearest place at or before `at` that does not split a surrogate pair. */
export function wholeAt(text: string, at: number): number {
  return at > 0 && (text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at;
}

import { type CallPart, type Entry, parseCall, type ResultPart } from "@elbowroom/messages/entries";
import { asText } from "@elbowroom/messages/internal";
import type { ToolCall } from "./effects.js";

/** A call with its result. */
export interface AnsweredCall extends ToolCall {
  /** The arguments as they were written, in which big integers are exact. */
  inputText: string;
  /** The caller's `hasEffect` says that it is an action. */
  isDeclared?: boolean | undefined;
  result: ResultPart;
  /** The message that holds the result. */
  message: number;
}

/** Each answered call in `entries`, oldest first. */
export function answeredCalls(entries: readonly Entry[]): AnsweredCall[] {
  const answered: AnsweredCall[] = [];
  // A call may be answered again later, so one with an id stays known.
  const byId = new Map<string, CallPart>();
  const unnamed: CallPart[] = [];
  for (const { parts, index: message } of entries) {
    for (const part of parts) {
      if (part.kind === "call") void (part.id ? byId.set(part.id, part) : unnamed.push(part));
      if (part.kind !== "result") continue;
      const sameName = unnamed.findIndex(({ name }) => name === part.name);
      const call = byId.get(part.id) ?? unnamed.splice(Math.max(sameName, 0), 1)[0];
      if (!call) continue;
      answered.push({
        ...parseCall(call),
        inputText: asText(call.input),
        result: part,
        message,
      });
    }
  }
  return answered;
}

/** The result of such a call is the user's own answer. */
export function asksUser({ name }: Pick<ToolCall, "name">): boolean {
  return /ask.?(?:user|followup|question)|user.?input/i.test(name);
}

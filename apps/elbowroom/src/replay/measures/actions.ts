import { mayHaveEffect } from "@elbowroom/background-summarizer";
import { type CallPart, parseCall } from "@elbowroom/messages/entries";
import { entryText } from "../../input/entry-text.js";
import { excerpt } from "../../printable.js";
import type { Step } from "../steps.js";
import { perMessage, type SentMessage, type SentRequest } from "./sent-request.js";

/** A call that may have changed something. */
export interface RecordedAction {
  /** Its message's place in the recording. */
  index: number;
  name: string;
  /** The file that it names, or else the start of its arguments' values. */
  arguments: string;
}

/** What a call acts on, such as an id, comes early among its arguments. */
const ARGUMENT_CHARS = 120;

/**
 * Finds, step by step, the actions that a request no longer shows. It shows one if it holds the call,
 * or any line with the tool's name and a word that best tells this call from the tool's other calls.
 */
export function watchActions(steps: readonly Step[]) {
  const all = steps.flatMap(({ added }) =>
    added.flatMap(({ index, parts }) =>
      parts
        .filter((part) => part.kind === "call")
        .filter((call) => mayHaveEffect(parseCall(call)))
        .map((call): RecordedAction => ({ index, name: call.name, arguments: argumentsOf(call) })),
    ),
  );
  const tools = [...new Set(all.map(({ name }) => name))].map((name) => {
    return { name, byWord: byRarestWords(all.filter((action) => action.name === name)) };
  });
  const shownBy = perMessage((message) => {
    const lines = linesOf(message);
    return tools.flatMap(({ name, byWord }) =>
      lines
        .filter((line) => line.includes(name))
        .flatMap((line) => [name, ...wordsOf(line.replaceAll("\\n", " "))])
        .flatMap((word) => byWord.get(word) ?? []),
    );
  });

  return (
    { messageCount }: Step,
    request: SentRequest,
  ): { done: number; forgotten: RecordedAction[] } => {
    const done = all.filter(({ index }) => index < messageCount);
    const shown = new Set(request.messages.flatMap(shownBy));
    return { done: done.length, forgotten: done.filter((action) => !shown.has(action)) };
  };
}

// A result that mentions a tool, as its source code would, does not say that it was called.
function linesOf(message: SentMessage): string[] {
  return message
    .flatMap(({ role, parts }) => (role === "tool" ? [] : parts))
    .flatMap((part) =>
      part.kind === "call"
        ? `${part.name} ${argumentsOf(part)}`
        : entryText({ parts: [part] }).split("\n"),
    );
}

function argumentsOf(call: CallPart): string {
  const fields = Object.entries(Object(parseCall(call).input));
  const path = fields.find(([key, value]) => /path$/i.test(key) && typeof value === "string")?.[1];
  return path
    ? String(path)
    : excerpt(entryText({ parts: [{ ...call, name: "" }] }), ARGUMENT_CHARS);
}

const wordsOf = (text: string) => text.match(/[\p{L}\p{N}_]+([.-][\p{L}\p{N}_]+)*/gu) ?? [];

/** An action with no arguments stands under the tool's name. */
function byRarestWords(calls: readonly RecordedAction[]): Map<string, RecordedAction[]> {
  // An excerpt's last word may be cut short.
  const words = calls.map((call) => [...new Set(wordsOf(call.arguments.replace(/ \S+…$/, "")))]);
  const counts = new Map<string, number>();
  for (const word of words.flat()) counts.set(word, (counts.get(word) ?? 0) + 1);
  const byWord = new Map<string, RecordedAction[]>();
  calls.forEach((call, at) => {
    const own = words[at] ?? [];
    const least = Math.min(...own.map((word) => counts.get(word) ?? 0));
    const rarest = own.length > 0 ? own.filter((word) => counts.get(word) === least) : [call.name];
    for (const word of rarest) byWord.set(word, [...(byWord.get(word) ?? []), call]);
  });
  return byWord;
}

import { mayHaveEffect } from "@elbowroom/background-summarizer";
import type { CallPart } from "@elbowroom/messages/entries";
import { entryText } from "../../input/entry-text.js";
import { excerpt } from "../../printable.js";
import type { Step } from "../steps.js";
import type { SentMessage, SentRequest } from "./sent-request.js";

/** A call that may have changed something. */
export interface Action {
  /** Its message's place in the recording. */
  index: number;
  name: string;
  /** The file that it names, or else the start of its arguments' values. */
  arguments: string;
}

/** What a call acts on, such as an id, comes early among its arguments. */
const ARGUMENT_CHARS = 120;

/**
 * Finds the actions that a request no longer shows. It shows one if it holds the call, or any line
 * with the tool's name and a word that best tells this call from the tool's other calls.
 */
export class ActionFinder {
  /** For each step, the actions that joined the history. */
  readonly #added: Action[][];
  readonly #done: Action[] = [];
  /** By tool and then by word. An action with no arguments stands under the tool's name. */
  readonly #byWord = new Map<string, Map<string, Action[]>>();
  readonly #shown = new WeakMap<SentMessage, Action[]>();

  constructor(steps: readonly Step[]) {
    this.#added = steps.map(({ added }) =>
      added.flatMap(({ index, parts }) =>
        parts
          .filter((part) => part.kind === "call")
          .filter((call) => mayHaveEffect({ name: call.name, input: parsed(call) }))
          .map((call) => ({ index, name: call.name, arguments: argumentsOf(call) })),
      ),
    );
    const actions = this.#added.flat();
    for (const name of new Set(actions.map((action) => action.name)))
      this.#byWord.set(name, byRarestWords(actions.filter((action) => action.name === name)));
  }

  /** How many actions the history holds by now. */
  get count(): number {
    return this.#done.length;
  }

  /** Call it for each step, in order. */
  findForgotten(step: number, request: SentRequest): Action[] {
    this.#done.push(...(this.#added[step] ?? []));
    const shown = new Set(request.messages.flatMap((message) => this.#shownBy(message)));
    return this.#done.filter((action) => !shown.has(action));
  }

  #shownBy(message: SentMessage): Action[] {
    const known = this.#shown.get(message);
    if (known) return known;
    const lines = message.entries
      // A result that mentions a tool, as its source code would, does not say that it was called.
      .flatMap(({ role, parts }) => (role === "tool" ? [] : parts))
      .flatMap((part) =>
        part.kind === "call"
          ? `${part.name} ${argumentsOf(part)}`
          : entryText({ parts: [part] }).split("\n"),
      );
    const shown = [...this.#byWord].flatMap(([name, byWord]) =>
      lines
        .filter((line) => line.includes(name))
        .flatMap((line) => [name, ...wordsOf(line.replaceAll("\\n", " "))])
        .flatMap((word) => byWord.get(word) ?? []),
    );
    this.#shown.set(message, shown);
    return shown;
  }
}

function parsed({ input }: CallPart): unknown {
  try {
    return typeof input === "string" ? JSON.parse(input) : input;
  } catch {
    return input;
  }
}

function argumentsOf(call: CallPart): string {
  const fields = Object.entries(Object(parsed(call)));
  const path = fields.find(([key, value]) => /path$/i.test(key) && typeof value === "string")?.[1];
  return path
    ? String(path)
    : excerpt(entryText({ parts: [{ ...call, name: "" }] }), ARGUMENT_CHARS);
}

const wordsOf = (text: string) => text.match(/[\p{L}\p{N}_]+([.-][\p{L}\p{N}_]+)*/gu) ?? [];

function byRarestWords(calls: readonly Action[]): Map<string, Action[]> {
  // An excerpt's last word may be cut short.
  const words = calls.map((call) => [...new Set(wordsOf(call.arguments.replace(/ \S+…$/, "")))]);
  const counts = new Map<string, number>();
  for (const word of words.flat()) counts.set(word, (counts.get(word) ?? 0) + 1);
  const byWord = new Map<string, Action[]>();
  calls.forEach((call, at) => {
    const own = words[at] ?? [];
    const least = Math.min(...own.map((word) => counts.get(word) ?? 0));
    const rarest = own.length > 0 ? own.filter((word) => counts.get(word) === least) : [call.name];
    for (const word of rarest) byWord.set(word, [...(byWord.get(word) ?? []), call]);
  });
  return byWord;
}

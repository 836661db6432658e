import { entryText } from "../../input/entry-text.js";
import type { Step } from "../steps.js";
import { perMessage, type SentRequest } from "./sent-request.js";

// Summaries stand in user or system messages. A model or a tool that echoes "yes" is not the user.
const textsOf = perMessage((entries) =>
  entries.filter(({ role }) => role !== "assistant" && role !== "tool").map(flatText),
);

/** Counts, step by step, the user's messages and those that a request shows whole or quoted. */
export function watchUserMessages() {
  const said: string[] = [];
  let last = { shown: "", said: 0, visible: 0 };

  return ({ added }: Step, request: SentRequest): { said: number; visible: number } => {
    said.push(
      ...added
        .filter(({ role }) => role === "user")
        .map(flatText)
        .filter(Boolean),
    );
    const texts = request.messages.flatMap(textsOf);
    const shown = texts.join("\n");
    if (shown !== last.shown || said.length !== last.said) {
      const whole = new Set(texts);
      const visible = said.filter((words) => whole.has(words) || isQuoted(words, shown)).length;
      last = { shown, said: said.length, visible };
    }
    return last;
  };
}

function flatText(entry: Step["added"][number]): string {
  return entryText(entry).replace(/\s+/g, " ").trim();
}

function isQuoted(words: string, text: string): boolean {
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1)) {
    if (!/\w/.test(`${text[at - 1] ?? ""}${text[at + words.length] ?? ""}`)) return true;
  }
  return false;
}

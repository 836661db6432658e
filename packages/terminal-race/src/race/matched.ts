import { createContext, Script } from "node:vm";
import type { Command } from "../command.js";
import type { Racer } from "./race.js";

const LOOK_MS = 20;
/** How long a match in what `run` returned waits for a newer one. */
const EARLIER_MATCH_MS = 1_000;
/** A pattern that backtracks without end must not stop the terminal from answering. */
const MAX_SEARCH_MS = 1_000;

let searcher: { script: Script; context: object } | undefined;

/** New output matches `pattern`. */
export function matched(command: Command, pattern: RegExp): Racer {
  return (win) => {
    const look = (text = command.output.unreadText) => {
      timer = undefined;
      const found = text !== "" && search(pattern, text);
      if (found === "tooSlow")
        win({ reason: "timeout", account: `was not searched, since ${pattern} takes too long` });
      else if (found) win({ reason: "matched", account: `printed a match for ${pattern}` });
    };
    const onData = () => {
      timer ??= setTimeout(look, LOOK_MS);
    };
    const onEnd = () => {
      clearTimeout(timer);
      look();
    };
    let timer: NodeJS.Timeout | undefined;
    // A server may be up before `run` returns. Waiting for its line a second time would be in vain.
    const earlier =
      command.firstOutput && search(pattern, command.firstOutput) === true
        ? setTimeout(win, EARLIER_MATCH_MS, {
            reason: "matched",
            account: `had printed a match for ${pattern} already, in its first result`,
          })
        : undefined;
    const stopLooking = command.output.beforeForgetting((text) => {
      clearTimeout(timer);
      look(text);
    });
    command.on("data", onData).on("end", onEnd).on("gone", onEnd);
    look();
    return () => {
      clearTimeout(timer);
      clearTimeout(earlier);
      stopLooking();
      command.off("data", onData).off("end", onEnd).off("gone", onEnd);
    };
  };
}

function search(pattern: RegExp, text: string): boolean | "tooSlow" {
  searcher ??= { script: new Script("text.search(pattern) >= 0"), context: createContext() };
  const { script, context } = searcher;
  try {
    return script.runInContext(Object.assign(context, { pattern, text }), {
      timeout: MAX_SEARCH_MS,
    });
  } catch {
    return "tooSlow";
  } finally {
    Object.assign(context, { text: "" });
  }
}

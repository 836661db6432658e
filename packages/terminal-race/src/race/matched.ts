import type { Command } from "../command.js";
import type { Racer, RaceWinner } from "./race.js";
import { type Found, Search } from "./search.js";

const LOOK_MS = 20;
/** After a search comes a rest so many times as long, which leaves most of a core free. */
const REST_FACTOR = 4;
/** How long a match in what `run` returned waits for a newer one. */
const EARLIER_MATCH_MS = 1_000;
/** How many stretches of output may wait for a search that cannot keep up. */
const MAX_WAITING = 64;

/** New output matches `pattern`, or all of it has been searched and no more can come. */
export function matched(command: Command, pattern: RegExp): Racer {
  const match: RaceWinner = { reason: "matched", account: `printed a match for ${pattern}` };
  const earlierMatch: RaceWinner = {
    reason: "matched",
    account: `had printed a match for ${pattern} already, in its first result`,
  };
  const tooSlow: RaceWinner = {
    reason: "timeout",
    isUnsearched: true,
    account: `was not searched, since ${pattern} takes too long`,
  };

  return (win) => {
    const search = new Search(pattern);
    const waiting: { text: string; onMatch(): void }[] = [];
    let state: "resting" | "searching" | "stopped" = "resting";
    let hasNewText = false;
    let restMs = LOOK_MS;
    let timer: NodeJS.Timeout | undefined;
    let earlierTimer: NodeJS.Timeout | undefined;
    const isOver = () => !command.isRunning && !command.hasProcesses;
    const enqueue = (text: string) => waiting.push({ text, onMatch: () => win(match) });

    const searchWaiting = async () => {
      state = "searching";
      const startedAt = performance.now();
      for (let next = waiting.shift(); next; next = waiting.shift()) {
        const answer = search.test(next.text);
        // A quick search is not awaited, so that it wins against a wait of no time.
        const found: Found = typeof answer === "object" ? await answer : answer;
        if (state !== "searching") return;
        if (found === "tooSlow") return win(tooSlow);
        if (found) next.onMatch();
        if (state !== "searching") return;
      }
      state = "resting";
      restMs = Math.max(LOOK_MS, REST_FACTOR * (performance.now() - startedAt));
      if (hasNewText) isOver() ? look() : lookSoon();
      else if (isOver()) win({ reason: "exit" });
    };
    const look = () => {
      clearTimeout(timer);
      timer = undefined;
      hasNewText = state !== "resting";
      if (hasNewText) return;
      enqueue(command.output.unreadText);
      void searchWaiting();
    };
    const lookSoon = () => {
      hasNewText = true;
      timer ??= setTimeout(look, restMs);
    };

    const stopKeeping = command.output.beforeForgetting((text) => {
      if (enqueue(text) > MAX_WAITING) win(tooSlow);
      else if (state === "resting") void searchWaiting();
    });
    // A server may be up before `run` returns. Waiting for its line a second time would be in vain.
    waiting.push({
      text: command.firstOutput,
      onMatch: () => {
        earlierTimer = setTimeout(win, EARLIER_MATCH_MS, earlierMatch);
      },
    });
    command.on("data", lookSoon).on("end", look).on("gone", look);
    look();
    return () => {
      state = "stopped";
      search.stop();
      clearTimeout(timer);
      clearTimeout(earlierTimer);
      stopKeeping();
      command.off("data", lookSoon).off("end", look).off("gone", look);
    };
  };
}

import type { Command } from "../command/command.js";
import type { Racer, RaceWinner } from "./race.js";
import { PatternSearch } from "./search.js";

const LOOK_MS = 20;
/** After a search comes a rest so many times as long, which leaves most of a core free. */
const REST_FACTOR = 4;
/** How long a match in what `run` returned waits for a newer one. */
const EARLIER_MATCH_MS = 1_000;
/** How many stretches of output may wait for a search that cannot keep up. */
const MAX_OVERDUE = 64;

/** New output matches `pattern`, or all of it has been searched and no more can come. */
export function matched(command: Command, pattern: RegExp): Racer {
  const earlier = `had printed a match for ${pattern} already, in its first result`;
  const account = `was not searched, since ${pattern} takes too long`;
  const tooSlow: RaceWinner = { reason: "timeout", isUnsearched: true, account };
  const now = () => performance.now();
  const isOver = () => !command.isRunning && !command.hasProcesses;

  return async ({ sleep, onOver }) => {
    const search = new PatternSearch(pattern);
    /** Text that the output no longer holds. */
    const overdue: string[] = [];
    onOver(() => search.stop());
    onOver(
      command.output.beforeForgetting((it) => overdue.length > MAX_OVERDUE || overdue.push(it)),
    );

    // A server may be up before `run` returns. Waiting for its line a second time would be in vain.
    let found = await search.test(command.firstOutput);
    const giveEarlierAt = found ? now() + EARLIER_MATCH_MS : Number.POSITIVE_INFINITY;
    let searchedAt = 0;
    let restUntil = 0;
    while (found !== "tooSlow" && overdue.length <= MAX_OVERDUE) {
      const isLast = isOver() && overdue.length === 0;
      const hasNews = command.lastActivityAt >= searchedAt && now() >= restUntil;
      if (isLast || hasNews || overdue.length > 0) {
        const startedAt = now();
        if (overdue.length === 0) searchedAt = startedAt;
        found = await search.test(overdue.shift() ?? command.output.unreadText);
        if (found === true) return { reason: "matched", account: `printed a match for ${pattern}` };
        if (found === "tooSlow") break;
        if (isLast) return { reason: "exit" };
        restUntil = now() + REST_FACTOR * (now() - startedAt);
      }
      if (now() >= giveEarlierAt) return { reason: "matched", account: earlier };
      await sleep(overdue.length > 0 ? 0 : LOOK_MS);
    }
    return tooSlow;
  };
}

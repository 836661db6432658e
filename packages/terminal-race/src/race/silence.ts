import type { Command } from "../command.js";
import { SETTLE_MS } from "../defaults.js";
import type { Racer, RaceWinner } from "./race.js";
import { inSeconds, MAX_TIMER_MS } from "./timeout.js";

/** The command prints nothing for `ms`. */
export function silence(command: Command, ms: number): Racer {
  const winner: RaceWinner = {
    reason: "idleSilence",
    account: `has produced no output for ${inSeconds(ms)}`,
  };
  return quietFor(command, ms, winner, () => true);
}

/** The command has printed something new, and then paused. */
export function outputSettled(command: Command, winner: RaceWinner): Racer {
  return quietFor(command, SETTLE_MS, winner, () => command.output.hasUnread);
}

function quietFor(command: Command, ms: number, winner: RaceWinner, isReady: () => boolean): Racer {
  return (win) => {
    // One timer that looks at the time of the last output costs less than a reset for every chunk.
    const lookIn = (delayMs: number) => setTimeout(look, Math.min(delayMs, MAX_TIMER_MS));
    const look = () => {
      const remainingMs = ms - command.quietMs();
      if (remainingMs <= 0 && isReady()) win(winner);
      else timer = lookIn(remainingMs > 0 ? remainingMs : ms);
    };
    let timer = lookIn(ms);
    return () => clearTimeout(timer);
  };
}

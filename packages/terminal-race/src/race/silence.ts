import type { Command } from "../command.js";
import { SETTLE_MS } from "../defaults.js";
import type { Outcome, Racer } from "./race.js";
import { inSeconds, MAX_TIMER_MS } from "./timeout.js";

/** The command prints nothing for `ms`. */
export function silence(command: Command, ms: number): Racer {
  const outcome: Outcome = {
    reason: "idleSilence",
    account: `has produced no output for ${inSeconds(ms)}`,
  };
  return quietFor(command, ms, outcome, () => true);
}

/** The command has printed something new, and then paused. */
export function outputSettled(command: Command, outcome: Outcome): Racer {
  return quietFor(command, SETTLE_MS, outcome, () => command.output.hasUnread);
}

function quietFor(command: Command, ms: number, outcome: Outcome, isReady: () => boolean): Racer {
  return (win) => {
    // One timer that looks at the time of the last output costs less than a reset for every chunk.
    const lookIn = (delayMs: number) => setTimeout(look, Math.min(delayMs, MAX_TIMER_MS));
    const look = () => {
      const remainingMs = ms - command.quietMs();
      if (remainingMs <= 0 && isReady()) win(outcome);
      else timer = lookIn(remainingMs > 0 ? remainingMs : ms);
    };
    let timer = lookIn(ms);
    return () => clearTimeout(timer);
  };
}

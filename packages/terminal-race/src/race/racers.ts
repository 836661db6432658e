import type { Command } from "../command/command.js";
import { SETTLE_MS } from "../defaults.js";
import type { Racer, RaceWinner } from "./race.js";

const inSeconds = (ms: number) => `${Number((ms / 1000).toFixed(2))} s`;

/** The command ends. */
export function ended(command: Command): Racer {
  return async () => {
    if (command.isRunning) await command.ended;
    return { reason: "exit" };
  };
}

/** The caller stops waiting. The command is left alone. */
export function aborted(signal: AbortSignal | undefined): Racer {
  return ({ onOver }) =>
    new Promise((win) => {
      const onAbort = () => win({ reason: "aborted", account: "was no longer waited for" });
      if (signal?.aborted) onAbort();
      signal?.addEventListener("abort", onAbort);
      onOver(() => signal?.removeEventListener("abort", onAbort));
    });
}

/** The command prints nothing for `ms`. */
export function silence(command: Command, ms: number): Racer {
  return async ({ sleep }) => {
    for (let leftMs = ms; leftMs > 0; leftMs = ms - command.quietMs()) await sleep(leftMs);
    return { reason: "idleSilence", account: `has produced no output for ${inSeconds(ms)}` };
  };
}

/** The command has printed something new, and then paused. */
export function outputSettled(command: Command, winner: RaceWinner): Racer {
  return async (race) => {
    do await silence(command, SETTLE_MS)(race);
    while (!command.output.hasUnread);
    return winner;
  };
}

export function after(ms: number, winner: RaceWinner): Racer {
  return ({ sleep }) => sleep(ms).then(() => winner);
}

/** `run` has taken `ms` in all. */
export function timeout(ms: number): Racer {
  const account = `timed out: it had not ended after ${inSeconds(ms)}`;
  return after(ms, { reason: "timeout", account });
}

/** `read` or `send` has waited as long as it was asked to. */
export function waitOver(ms: number, until?: RegExp): Racer {
  if (ms === 0) return after(0, { reason: "background", account: "is in the background" });
  const missing = until ? `printed no match for ${until}` : "did not end";
  return after(ms, { reason: "timeout", account: `${missing} within ${inSeconds(ms)}` });
}

import type { Racer, RaceWinner } from "./race.js";

/** Node fires a longer timer at once. This is 24 days. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

export const inSeconds = (ms: number): string => `${Number((ms / 1000).toFixed(2))} s`;

export function after(ms: number, winner: RaceWinner): Racer {
  return (win) => {
    const timer = setTimeout(win, Math.min(ms, MAX_TIMER_MS), winner);
    return () => clearTimeout(timer);
  };
}

/** `run` has taken `ms` in all. */
export function timeout(ms: number): Racer {
  return after(ms, {
    reason: "timeout",
    account: `timed out: it had not ended after ${inSeconds(ms)}`,
  });
}

/** `read` or `send` has waited as long as it was asked to. */
export function waitOver(ms: number, until?: RegExp): Racer {
  if (ms === 0) return after(0, { reason: "background", account: "is in the background" });
  const missing = until ? `printed no match for ${until}` : "did not end";
  return after(ms, { reason: "timeout", account: `${missing} within ${inSeconds(ms)}` });
}

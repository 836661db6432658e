import type { Reason } from "../result.js";

/** What won a race. */
export interface RaceWinner {
  reason: Reason;
  /** What happened, for the hint, such as "printed nothing for 60 s". */
  account?: string;
  /** The pattern was too slow, so the output may hold a match after all. */
  isUnsearched?: boolean;
  secret?: boolean;
}

/** Starts to watch for one way to come back, and returns what stops the watch. */
export type Racer = (win: (winner: RaceWinner) => void) => (() => void) | undefined;

/** The first outcome. Earlier racers win ties, and no racer outlives the race. */
export function race(racers: (Racer | false | undefined)[]): Promise<RaceWinner> {
  return new Promise((resolve) => {
    const stops: ReturnType<Racer>[] = [];
    let isOver = false;
    const win = (winner: RaceWinner) => {
      isOver = true;
      for (const stop of stops.splice(0)) stop?.();
      resolve(winner);
    };
    for (const racer of racers) {
      if (!racer || isOver) continue;
      const stop = racer(win);
      if (isOver) stop?.();
      else stops.push(stop);
    }
  });
}

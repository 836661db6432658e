import type { Reason } from "../result.js";

/** Node fires a longer timer at once. This is 24 days. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** What won a race. */
export interface RaceWinner {
  reason: Reason;
  /** What happened, for the hint, such as "printed nothing for 60 s". */
  account?: string;
  /** The pattern was too slow, so the output may hold a match after all. */
  isUnsearched?: boolean;
  secret?: boolean;
}

/** Waits for one way to come back. */
export type Racer = (race: {
  /** Never returns once the race is over, which is how a loser stops. */
  sleep(ms: number): Promise<void>;
  onOver(cleanUp: () => void): void;
}) => Promise<RaceWinner>;

/** The first to finish. Earlier racers win ties, and no timer or listener outlives the race. */
export async function race(racers: (Racer | false | undefined)[]): Promise<RaceWinner> {
  const cleanUps = new Set<() => void>();
  let isOver = false;
  const onOver = (cleanUp: () => void) => cleanUps.add(cleanUp);
  const sleep = (ms: number) =>
    new Promise<void>((resolve) => {
      if (isOver) return;
      const wake = () => cleanUps.delete(stop) && resolve();
      const timer = setTimeout(wake, Math.min(ms, MAX_TIMER_MS));
      const stop = () => clearTimeout(timer);
      onOver(stop);
    });
  try {
    return await Promise.race(racers.flatMap((racer) => (racer ? racer({ sleep, onOver }) : [])));
  } finally {
    isOver = true;
    for (const cleanUp of cleanUps) cleanUp();
  }
}

/** The time, as the compactor sees it. No other file asks the host for it. */
export interface Clock {
  /** Milliseconds that only move forward. Deadlines are on this scale. */
  now(): number;
  /** Milliseconds since 1970, for what other processes read. */
  epochMs(): number;
  /** Calls `fire` after `ms`, and gives the way to cancel that. */
  setTimer(fire: () => void, ms: number, detached: boolean): () => void;
  /** Lets the host do its other work. Simulated time has none, and would pass meanwhile. */
  giveWay?(): Promise<void>;
}

// Timers take a 32-bit delay, and fire at once on a longer one.
const LONGEST_TIMER_MS = 2 ** 31 - 1;

// Taken now, so that a test that fakes the timers later does not stop a long request.
const nextTurn = globalThis.setImmediate ?? setTimeout;

export const systemClock: Clock = {
  now: () => performance.now(),
  epochMs: () => Date.now(),
  setTimer(fire, ms, detached) {
    const timer = setTimeout(fire, Math.min(ms, LONGEST_TIMER_MS));
    // Browsers' timers are plain numbers.
    if (detached) timer.unref?.();
    return () => clearTimeout(timer);
  },
  giveWay: () => new Promise((resolve) => nextTurn(() => resolve())),
};

/** What `within` gives when the time runs out first. */
export const TIMED_OUT = Symbol("timed out");

export interface Waiter {
  clock: Clock;
  signal?: AbortSignal | undefined;
  /** Nobody is waiting on this, so its timer must not keep the process alive. */
  detached?: boolean;
}

/** Waits for `work` for at most `ms`. Rejects with the signal's reason as soon as it aborts. */
export function within<T>(work: Promise<T>, ms: number, waiter: Waiter) {
  const { clock, signal, detached = false } = waiter;
  let dispose = () => {};
  return new Promise<T | typeof TIMED_OUT>((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    const cancel = clock.setTimer(() => resolve(TIMED_OUT), Math.max(ms, 0), detached);
    dispose = () => {
      cancel();
      signal?.removeEventListener("abort", abort);
    };
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject);
  }).finally(() => dispose());
}

export function timeLeft({ clock, deadline }: { clock: Clock; deadline: number }): number {
  return Math.max(0, deadline - clock.now());
}

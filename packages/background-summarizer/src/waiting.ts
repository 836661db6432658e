/** What `within` gives when the time runs out first. */
export const TIMED_OUT = Symbol("timed out");

// Timers take a 32-bit delay, and fire at once on a longer one.
const LONGEST_TIMER_MS = 2 ** 31 - 1;

interface WaitOptions {
  signal?: AbortSignal | undefined;
  /** Nobody is waiting on this, so its timer must not keep the process alive. */
  detached?: boolean;
}

/** Waits for `work` for at most `ms`. Rejects with the signal's reason as soon as it aborts. */
export function within<T>(
  work: Promise<T>,
  ms: number,
  { signal, detached }: WaitOptions = {},
): Promise<T | typeof TIMED_OUT> {
  let dispose = () => {};
  return new Promise<T | typeof TIMED_OUT>((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    const timer = setTimeout(resolve, Math.min(Math.max(ms, 0), LONGEST_TIMER_MS), TIMED_OUT);
    // Browsers' timers are plain numbers.
    if (detached) timer.unref?.();
    dispose = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    };
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject);
  }).finally(() => dispose());
}

export function pause(ms: number, options?: WaitOptions): Promise<unknown> {
  return within(new Promise(() => {}), ms, options);
}

/** Milliseconds left until `deadline`, which is on the clock of `performance.now()`. */
export function timeLeft(deadline: number): number {
  return Math.max(0, deadline - performance.now());
}

import { AsyncLocalStorage } from "node:async_hooks";
import { setImmediate as settle } from "node:timers/promises";

const current = new AsyncLocalStorage<VirtualClock | undefined>();

/** The real time in milliseconds, wherever it is asked from. */
export const realNow = performance.now.bind(performance);

class Timer {
  constructor(
    readonly dueAt: number,
    readonly fire: () => void,
    readonly cancel: () => void,
  ) {}
  ref = () => this;
  unref = () => this;
}

/**
 * Time that jumps ahead whenever everything is waiting for it, so that hours of latency replay in
 * seconds, with the same result on any machine. Code started by `run` sees it through the ordinary
 * `setTimeout`, `Date.now` and `performance.now`; all other code keeps the real ones.
 */
export class VirtualClock {
  nowMs = 0;
  /** Real time spent in `outside`. */
  outsideMs = 0;
  readonly #timers = new Set<Timer>();
  readonly #outsideWork: (() => Promise<void>)[] = [];

  /** Runs `work` on this clock, to its end. */
  async run<T>(work: () => Promise<T>): Promise<T> {
    routeGlobals();
    let isDone = false;
    const result = current.run(this, work).finally(() => {
      isDone = true;
    });
    result.catch(() => {});
    for (await settle(); !isDone; await settle()) {
      const outside = this.#outsideWork.shift();
      if (outside) await outside();
      else this.#fireNext();
    }
    return result;
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.schedule(resolve, ms));
  }

  /** Does real work, such as a call to a model. It takes as long on this clock as it really took. */
  outside<T>(work: () => Promise<T>): Promise<T> {
    return new Promise((resolve) => {
      this.#outsideWork.push(async () => {
        const start = realNow();
        const result = current.run(undefined, async () => work());
        await result.catch(() => {});
        const tookMs = realNow() - start;
        this.outsideMs += tookMs;
        this.schedule(() => resolve(result), tookMs);
      });
    });
  }

  schedule(callback: () => void, ms: number): Timer {
    const timer: Timer = new Timer(
      this.nowMs + Math.max(0, ms || 0),
      () => current.run(this, callback),
      () => this.#timers.delete(timer),
    );
    this.#timers.add(timer);
    return timer;
  }

  #fireNext(): void {
    let next: Timer | undefined;
    for (const timer of this.#timers) if (!next || timer.dueAt < next.dueAt) next = timer;
    // With no timer due, the work is waiting for something real, such as a lazy import.
    if (!next) return;
    next.cancel();
    this.nowMs = next.dueAt;
    next.fire();
  }
}

let isRouted = false;

function routeGlobals(): void {
  if (isRouted) return;
  isRouted = true;
  const real = { setTimeout, clearTimeout, dateNow: Date.now };
  const epoch = Date.now();
  Object.assign(globalThis, {
    setTimeout: new Proxy(real.setTimeout, {
      apply: (target, _, [callback, ms, ...rest]) =>
        current.getStore()?.schedule(() => callback(...rest), ms) ?? target(callback, ms, ...rest),
    }),
    clearTimeout: (timer: NodeJS.Timeout | Timer) =>
      timer instanceof Timer ? timer.cancel() : real.clearTimeout(timer),
  });
  performance.now = () => current.getStore()?.nowMs ?? realNow();
  Date.now = () => {
    const clock = current.getStore();
    return clock ? epoch + Math.round(clock.nowMs) : real.dateNow();
  };
}

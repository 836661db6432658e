import { setImmediate as settle } from "node:timers/promises";

interface Timer {
  dueAt: number;
  fire(): void;
}

/**
 * Time that jumps ahead whenever everything is waiting for it, so that hours of latency replay in
 * seconds, with the same result on any machine. It has the shape of the compactor's clock.
 */
export class VirtualClock {
  /** Real time spent in `outside`. */
  outsideMs = 0;
  #nowMs = 0;
  readonly #timers = new Set<Timer>();
  readonly #outsideWork: (() => Promise<void>)[] = [];

  /** Runs `work` on this clock, to its end. */
  async run<T>(work: () => Promise<T>): Promise<T> {
    let isDone = false;
    const result = work().finally(() => {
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
    return new Promise((resolve) => this.setTimer(resolve, ms));
  }

  /** Does real work, such as a call to a model. It takes as long on this clock as it really took. */
  outside<T>(work: () => Promise<T>): Promise<T> {
    return new Promise((resolve) => {
      this.#outsideWork.push(async () => {
        const start = performance.now();
        const result = (async () => work())();
        await result.catch(() => {});
        const tookMs = performance.now() - start;
        this.outsideMs += tookMs;
        this.setTimer(() => resolve(result), tookMs);
      });
    });
  }

  now(): number {
    return this.#nowMs;
  }

  epochMs(): number {
    return Math.round(this.#nowMs);
  }

  setTimer(fire: () => void, ms: number): () => void {
    const timer = { dueAt: this.#nowMs + Math.max(0, ms || 0), fire };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  #fireNext(): void {
    let next: Timer | undefined;
    for (const timer of this.#timers) if (!next || timer.dueAt < next.dueAt) next = timer;
    // With no timer due, the work is waiting for something real, such as a lazy import.
    if (!next) return;
    this.#timers.delete(next);
    this.#nowMs = next.dueAt;
    next.fire();
  }
}

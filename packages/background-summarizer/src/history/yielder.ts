import type { Waiter } from "../clock.js";

/** Work on about this many characters takes a few milliseconds. */
export const SLICE_CHARS = 250_000;

/** Long work, done in slices between which other requests are served. */
export class Yielder {
  #chars = 0;

  constructor(private readonly caller: Waiter) {}

  /** Counts work that was done, and says whether it is time to `pause`. */
  did(chars: number): boolean {
    this.#chars += chars;
    return this.#chars >= SLICE_CHARS;
  }

  async pause(): Promise<void> {
    this.#chars = 0;
    await this.caller.clock.giveWay?.();
    this.caller.signal?.throwIfAborted();
  }
}

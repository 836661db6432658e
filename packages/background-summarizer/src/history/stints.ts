import type { Clock } from "../clock.js";

/** Work on about this many characters takes a few milliseconds. */
export const STINT_CHARS = 250_000;

/** Long work, done in stints between which other requests are served. */
export class Stints {
  #chars = 0;

  constructor(private readonly caller: { clock: Clock; signal?: AbortSignal | undefined }) {}

  /** Counts work that was done, and says whether it is time to `pause`. */
  did(chars: number): boolean {
    this.#chars += chars;
    return this.#chars >= STINT_CHARS;
  }

  async pause(): Promise<void> {
    this.#chars = 0;
    await this.caller.clock.giveWay?.();
    this.caller.signal?.throwIfAborted();
  }
}

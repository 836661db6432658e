import { StringDecoder } from "node:string_decoder";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Tty } from "../execution.js";
import type { Screen } from "./screen.js";

/** How long one command may draw at a stretch. Short, since many may flood at once. */
const SLICE_MS = 2;
/** The screen searches a piece again after each switch of screens, so pieces are small. */
const PIECE_BYTES = 4096;

/**
 * Draws output without holding the event loop. What does not fit in a slice of time waits for the
 * next turn, and the program waits with it, as it would for a slow terminal.
 */
export class Backlog {
  /** Set while output waits to be drawn. It settles when none does. */
  catchingUp: Promise<void> | undefined;
  readonly #screen: Screen;
  readonly #tty: Tty;
  readonly #onDrawn: () => void;
  readonly #decoder = new StringDecoder("utf8");
  readonly #pieces: string[] = [];

  constructor(screen: Screen, tty: Tty, onDrawn: () => void) {
    this.#screen = screen;
    this.#tty = tty;
    this.#onDrawn = onDrawn;
  }

  add(bytes: Buffer): void {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      this.#pieces.push(this.#decoder.write(bytes.subarray(at, at + PIECE_BYTES)));
    }
    if (this.catchingUp) return;
    const steps = this.#steps();
    if (!this.#drawSlice(steps)) this.catchingUp = this.#catchUp(steps);
  }

  *#steps(): Generator<void> {
    for (let text = this.#pieces.shift(); text !== undefined; text = this.#pieces.shift()) {
      yield* this.#screen.draw(text);
    }
  }

  /** Says whether that was all. */
  #drawSlice(steps: Generator<void>): boolean {
    const deadline = performance.now() + SLICE_MS;
    let isDone: boolean | undefined;
    do isDone = steps.next().done;
    while (!isDone && performance.now() < deadline);
    this.#onDrawn();
    return isDone === true;
  }

  async #catchUp(steps: Generator<void>): Promise<void> {
    this.#tty.setPaused(true);
    do await nextTurn();
    while (!this.#drawSlice(steps));
    this.catchingUp = undefined;
    this.#tty.setPaused(false);
  }
}

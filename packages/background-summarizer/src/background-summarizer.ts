/** Where a `BackgroundSummarizer` is in its life. */
export type SummarizerState = "idle" | "inProgress" | "completed" | "failed";

type Phase<T> =
  | { state: "idle" }
  | { state: "inProgress"; controller: AbortController; ended: Promise<void>; end: () => void }
  | { state: "completed"; result: T }
  | { state: "failed"; error: unknown };

/** Runs one piece of work at a time in the background, and holds its result until it is taken. */
export class BackgroundSummarizer<T> {
  #phase: Phase<T> = { state: "idle" };

  /** Where the work stands. */
  get state(): SummarizerState {
    return this.#phase.state;
  }

  /** What the work threw, while the state is `failed`. */
  get error(): unknown {
    return this.#phase.state === "failed" ? this.#phase.error : undefined;
  }

  /** Starts `work`, unless some is running or its result has not been taken. Says whether it did. */
  start(work: (signal: AbortSignal) => Promise<T>): boolean {
    if (this.state === "inProgress" || this.state === "completed") return false;
    let end = () => {};
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    const running = { state: "inProgress", controller: new AbortController(), ended, end } as const;
    this.#phase = running;
    const settle = (phase: Phase<T>) => {
      // Cancelled work may still finish, after other work has taken its place.
      if (this.#phase === running) this.#phase = phase;
      end();
    };
    const fail = (error: unknown) => settle({ state: "failed", error });
    try {
      const pending = Promise.resolve(work(running.controller.signal));
      pending.then((result) => settle({ state: "completed", result }), fail);
    } catch (error) {
      fail(error);
    }
    return true;
  }

  /** Resolves when the running work completes, fails or is cancelled. Never rejects. */
  async waitForCompletion(): Promise<void> {
    if (this.#phase.state === "inProgress") await this.#phase.ended;
  }

  /** Takes the result, if there is one, and goes back to `idle`. Running work is left alone. */
  consumeAndReset(): T | undefined {
    const phase = this.#phase;
    if (phase.state === "inProgress") return undefined;
    this.#phase = { state: "idle" };
    return phase.state === "completed" ? phase.result : undefined;
  }

  /** Aborts running work with `reason`, forgets any result, and goes back to `idle`. */
  cancel(reason?: unknown): void {
    const phase = this.#phase;
    this.#phase = { state: "idle" };
    if (phase.state !== "inProgress") return;
    phase.controller.abort(reason);
    phase.end();
  }
}

/** Runs one piece of work at a time, so that Ctrl-C can stop it and leave the program running. */
export class Steps {
  #current: AbortController | undefined;

  /** Resolves to false if the work was stopped. */
  async run(work: (signal: AbortSignal) => Promise<void>): Promise<boolean> {
    this.#current = new AbortController();
    const { signal } = this.#current;
    try {
      await work(signal);
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      throw error;
    }
  }

  readonly stop = (): void => this.#current?.abort();
}

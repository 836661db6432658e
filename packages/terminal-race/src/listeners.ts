import { unexpected } from "./check.js";

/** What `terminal.on` reports, by event. */
export interface TerminalEvents {
  /** New text from any command, as it arrives. A redrawn line comes again, on a line of its own. */
  output: { id: string; text: string };
  /** A command that had moved to the background has ended. Its last output waits for `read`. */
  exit: { id: string; command: string; exitCode: number; reason: "exit" | "killed" };
}

type Listener<Name extends keyof TerminalEvents> = (event: TerminalEvents[Name]) => void;

export class TerminalListeners {
  readonly #sets: { [Name in keyof TerminalEvents]: Set<Listener<Name>> } = {
    output: new Set(),
    exit: new Set(),
  };

  add<Name extends keyof TerminalEvents>(name: Name, listener: Listener<Name>): () => void {
    if (!Object.hasOwn(this.#sets, name)) throw unexpected("event", '"output" or "exit"', name);
    if (typeof listener !== "function") throw unexpected("listener", "a function", listener);
    this.#sets[name].add(listener);
    return () => void this.#sets[name].delete(listener);
  }

  has(name: keyof TerminalEvents): boolean {
    return this.#sets[name].size > 0;
  }

  emit<Name extends keyof TerminalEvents>(name: Name, event: TerminalEvents[Name]): void {
    if (!this.has(name)) return;
    // Later, so that a listener that calls the terminal never finds it halfway through a change.
    queueMicrotask(() => {
      for (const listener of this.#sets[name]) {
        try {
          listener(event);
        } catch (error) {
          process.emitWarning(`A terminal's "${name}" listener threw: ${error}`);
        }
      }
    });
  }
}

import type { Result, Terminal } from "@elbowroom/terminal-race";

/** Past this many, the oldest answers to cancelled calls are dropped. */
const MAX_UNDELIVERED = 8;

/** News that no call was there to carry. It goes out with the next answer. */
export class Notices {
  readonly #exitCodes = new Map<string, number>();
  #undelivered: string[] = [];

  constructor(terminal: Terminal) {
    terminal.on("exit", ({ id, exitCode }) => this.#exitCodes.set(id, exitCode));
  }

  /** Keeps the answer to a cancelled call, which holds the command's id and its output so far. */
  addUndelivered(id: string, text: string): void {
    const notice = `[A cancelled call on command ${id} would have given:]\n${text}`;
    this.#undelivered = [...this.#undelivered, notice].slice(-MAX_UNDELIVERED);
  }

  /** What `result` does not say already. */
  take(result: Result | undefined): string[] {
    if (result?.status === "exited") this.#exitCodes.delete(result.id);
    const exits = [...this.#exitCodes].map(
      ([id, code]) =>
        `[Command ${id} has ended with code ${code}. get_terminal_output has its last output.]`,
    );
    this.#exitCodes.clear();
    return [...this.#undelivered.splice(0), ...exits];
  }
}

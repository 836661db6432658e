import type { Ending, Execution, ForegroundState, TtyMode } from "../execution.js";
import { inspectForeground } from "../processes/blocked-read.js";
import { endProcessTree } from "../processes/end-process-tree.js";
import type { Shell } from "./shell.js";
import { describeChanges } from "./state.js";
import { readTtyMode } from "./tty-mode.js";

/** A shell, lent out for one command. */
export interface BorrowedShell {
  shell: Shell;
  /** May grow until the command starts. */
  warnings: string[];
  keepState(): void;
  giveBack(isReusable: boolean): Promise<void>;
}

export class ShellExecution implements Execution {
  readonly ended: Promise<Ending>;
  readonly #borrowed: BorrowedShell;
  readonly #shell: Shell;
  readonly #command: string;
  #isReusable = true;
  #stopping: Promise<void> | undefined;

  constructor(borrowed: BorrowedShell, command: string, onOutput: (bytes: Buffer) => void) {
    const { shell } = borrowed;
    this.#borrowed = borrowed;
    this.#shell = shell;
    this.#command = command;
    shell.pty.onData = onOutput;
    this.ended = shell.run(command).then((ending) => {
      shell.pty.discardUnwritten();
      return ending;
    });
  }

  get unwrittenBytes(): number {
    return this.#shell.pty.unwrittenBytes;
  }

  write(input: string): void {
    this.#shell.pty.write(input);
  }

  drain(): void {
    this.#shell.pty.drain();
  }

  setPaused(isPaused: boolean): void {
    this.#shell.pty.setPaused(isPaused);
  }

  inspect(): ForegroundState {
    const foreground = this.#shell.processes.foreground();
    return foreground ? inspectForeground(foreground, this.#shell.pty.path) : "unsupported";
  }

  readMode(): Promise<TtyMode> {
    return readTtyMode(this.#shell.pty.path);
  }

  takeWarnings(): string[] {
    return this.#borrowed.warnings.splice(0);
  }

  async hasLeftovers(): Promise<boolean> {
    const look = () => this.#shell.processes.hasLeftovers(this.#shell.idle);
    // An old bash starts a process to list its state.
    const hasLeftovers = (await look()) && (await this.#shell.state.then(look));
    if (hasLeftovers) this.#isReusable = false;
    return hasLeftovers;
  }

  keepState(): void {
    this.#borrowed.keepState();
  }

  async stateChanges(): Promise<string[]> {
    const [before, after] = await Promise.all([this.#shell.stateBefore, this.#shell.state]);
    return before && after ? describeChanges(before, after, this.#command) : [];
  }

  stop(): Promise<void> {
    this.#stopping ??= (async () => {
      this.#isReusable = false;
      this.#shell.retire();
      await endProcessTree(this.#shell.processes);
      await this.#shell.reported();
      this.drain();
      await this.release();
    })();
    return this.#stopping;
  }

  release(): Promise<void> {
    this.#shell.pty.onData = () => {};
    return this.#borrowed.giveBack(this.#isReusable);
  }
}

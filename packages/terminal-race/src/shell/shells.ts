import { mkdirSync } from "node:fs";
import type { TempFolder } from "../output/temp-folder.js";
import type { Watchdog } from "../processes/watchdog.js";
import { isDirectory, type Settings } from "../settings.js";
import { Shell } from "./shell.js";
import { directoryOf, type ShellState, toBytes } from "./state.js";

/** A terminal's shells, and the state that the next command starts from. */
export class Shells {
  readonly #settings: Settings;
  readonly #watchdog: Watchdog;
  readonly #folder: TempFolder;
  readonly #open = new Map<Shell, Promise<void> | undefined>();
  #state: ShellState | undefined;
  /** The shell that is in that state already. */
  #ready: Shell | undefined;

  constructor(settings: Settings, watchdog: Watchdog, folder: TempFolder) {
    this.#settings = settings;
    this.#watchdog = watchdog;
    this.#folder = folder;
  }

  /** A shell in the current state. `lostDirectory` is set if it could not start where it should. */
  take(): { shell: Shell; lostDirectory?: string } {
    const ready = this.#ready;
    this.#ready = undefined;
    if (ready?.idle) return { shell: ready };
    if (ready) void this.dispose(ready);

    const directory = this.#state ? directoryOf(this.#state) : toBytes(this.#settings.cwd);
    const path = Buffer.from(directory, "latin1");
    if (isDirectory(path)) return { shell: this.#start(directory) };
    // Not the parent: a command meant for the lost directory could do harm there.
    const empty = this.#folder.pathOf("nowhere/empty");
    mkdirSync(empty, { recursive: true });
    return { shell: this.#start(toBytes(empty)), lostDirectory: path.toString() };
  }

  /** Has later commands start from `state`. */
  remember(state: ShellState): void {
    this.#state = state;
    if (this.#ready) void this.dispose(this.#ready);
    this.#ready = undefined;
  }

  /** Takes back a shell in which nothing runs any more, and which is in `state`. */
  release(shell: Shell, state: ShellState | undefined): void {
    const isCurrent = state !== undefined && state === this.#state;
    if (isCurrent && shell.idle && !this.#open.get(shell) && shell.pty.reset()) this.#ready = shell;
    else void this.dispose(shell);
  }

  async dispose(shell: Shell): Promise<void> {
    if (!this.#open.has(shell)) return;
    const disposal =
      this.#open.get(shell) ??
      shell.dispose().then(() => {
        this.#open.delete(shell);
        this.#tellWatchdog();
      });
    this.#open.set(shell, disposal);
    await disposal;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.keys()].map((shell) => this.dispose(shell)));
  }

  #start(directory: string): Shell {
    this.#watchdog.start();
    const shell = new Shell(this.#settings, directory, this.#state);
    this.#open.set(shell, undefined);
    shell.family.onLeaderExit(() => this.#tellWatchdog());
    this.#tellWatchdog();
    return shell;
  }

  #tellWatchdog(): void {
    this.#watchdog.watch([...this.#open.keys()].map((shell) => shell.family));
  }
}

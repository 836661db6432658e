import { mkdirSync } from "node:fs";
import type { Execution, Shells } from "../execution.js";
import type { TempFolder } from "../output/temp-folder.js";
import type { Secrets } from "../secrets/secrets.js";
import { isDirectory, type Settings } from "../settings.js";
import { LoginEnv } from "./login-env.js";
import { Shell } from "./shell.js";
import { type BorrowedShell, ShellExecution } from "./shell-execution.js";
import {
  changeDirectoryStep,
  directoryOf,
  environmentSteps,
  fromBytes,
  listingOf,
  type PendingState,
  restoreSteps,
  type ShellState,
  toBytes,
} from "./state.js";
import { Watchdog } from "./watchdog.js";

/** Bash or sh on pseudo-terminals. One shell serves command after command while it can. */
export class ShellPool implements Shells {
  readonly #settings: Settings;
  readonly #watchdog: Watchdog;
  readonly #folder: TempFolder;
  readonly #secrets: Secrets;
  readonly #open = new Map<Shell, Promise<void> | undefined>();
  #state: PendingState = Promise.resolve(undefined);
  /** The shell that is in that state already. */
  #ready: Shell | undefined;
  #login: LoginEnv | undefined;
  #isClosing = false;

  constructor(settings: Settings, folder: TempFolder, secrets: Secrets) {
    this.#secrets = secrets;
    this.#settings = settings;
    this.#watchdog = new Watchdog(settings.shell.path, folder.path, settings.useProc);
    this.#folder = folder;
  }

  start(command: string, onOutput: (bytes: Buffer) => void): Execution {
    const warnings: string[] = [];
    return new ShellExecution(this.#lend(this.#take(warnings), warnings), command, onOutput);
  }

  async close(): Promise<void> {
    this.#isClosing = true;
    await this.#login?.stop();
    await Promise.all([...this.#open.keys()].map((shell) => this.#dispose(shell)));
    // Before the watchdog goes, which would remove it if the host died now.
    this.#folder.remove();
    await this.#watchdog.close();
  }

  /** A shell in the current state. */
  #take(warnings: string[]): Shell {
    const ready = this.#ready;
    this.#ready = undefined;
    if (ready?.idle) return ready;
    if (ready) void this.#dispose(ready);
    const steps = this.#state.then((state) => this.#stepsTo(state, warnings));
    // A shell that cannot be set up ends before its command, which is then an error.
    return this.#spawn(steps.catch(() => ["exit 1"]));
  }

  #stepsTo(state: ShellState | undefined, warnings: string[]): string[] | Promise<string[]> {
    if (this.#isClosing) return ["exit 1"];
    const enter = changeDirectoryStep(this.#directory(state, warnings));
    const { env, loginEnv } = this.#settings;
    if (state) return [enter, ...restoreSteps(state, Object.keys(env))];
    const fresh = [enter, "unset OLDPWD"];
    return loginEnv ? this.#loginSteps(fresh, warnings) : fresh;
  }

  #directory(state: ShellState | undefined, warnings: string[]): string {
    const directory = state ? directoryOf(state) : toBytes(this.#settings.cwd);
    const path = Buffer.from(directory, "latin1");
    if (isDirectory(path)) return directory;
    // Not the parent: a command meant for the lost directory could do harm there.
    const empty = this.#folder.pathOf("nowhere/empty");
    mkdirSync(empty, { recursive: true });
    warnings.push(
      `The directory ${path} no longer exists, so this ran in an empty one. Use cd with an absolute path.`,
    );
    return toBytes(empty);
  }

  #loginSteps(fresh: string[], warnings: string[]): Promise<string[]> {
    const { env, isFixed } = this.#settings;
    this.#login ??= new LoginEnv(
      (command, onOutput) =>
        new ShellExecution(this.#lend(this.#spawn(Promise.resolve(fresh)), []), command, onOutput),
      env.SHELL,
    );
    return this.#login.result.then((login) => {
      if ("variables" in login) {
        this.#secrets.addVariables([...login.variables].map(([name, it]) => [name, fromBytes(it)]));
        return [...fresh, ...environmentSteps(Object.keys(env), login.variables, isFixed)];
      }
      warnings.push(`Commands run without the variables of the login shell: ${login.failure}.`);
      return fresh;
    });
  }

  #lend(shell: Shell, warnings: string[]): BorrowedShell {
    let kept: PendingState | undefined;
    return {
      shell,
      warnings,
      keepState: () => {
        const before = this.#state;
        kept = this.#state = shell.state.then((state) => state ?? before);
        void Promise.all([before, kept]).then((states) => this.#learnSecrets(...states));
        if (this.#ready) void this.#dispose(this.#ready);
        this.#ready = undefined;
      },
      giveBack: async (isReusable) => {
        const isCurrent = kept === this.#state && !this.#open.get(shell);
        if (isReusable && isCurrent && shell.reset()) this.#ready = shell;
        else await this.#dispose(shell);
      },
    };
  }

  /** A command may have set some, as `source .env` does. */
  #learnSecrets(before: ShellState | undefined, after: ShellState | undefined): void {
    const known = new Set(listingOf(before).split("\n"));
    const added = listingOf(after)
      .split("\n")
      .filter((line) => !known.has(line));
    this.#secrets.addListing(fromBytes(added.join("\n")));
  }

  #spawn(steps: Promise<string[]>): Shell {
    this.#watchdog.start();
    const shell = new Shell(this.#settings, steps);
    this.#open.set(shell, undefined);
    shell.processes.onLeaderExit(() => this.#tellWatchdog());
    this.#tellWatchdog();
    return shell;
  }

  async #dispose(shell: Shell): Promise<void> {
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

  #tellWatchdog(): void {
    this.#watchdog.watch([...this.#open.keys()].map((shell) => shell.processes));
  }
}

import { mkdirSync } from "node:fs";
import type { Execution, Shells } from "../execution.js";
import type { TempFolder } from "../output/temp-folder.js";
import type { Secrets } from "../secrets/secrets.js";
import { isDirectory, type TerminalSettings } from "../settings.js";
import { type LoginEnv, readLoginEnv } from "./login-env.js";
import { Shell } from "./shell.js";
import {
  addedVariables,
  changeDirectoryStep,
  directoryOf,
  environmentSteps,
  fromBytes,
  type PendingState,
  restoreSteps,
  type ShellState,
  toBytes,
} from "./state.js";
import { Watchdog } from "./watchdog.js";

const NOT_FOUND_CODE = 127;
const NO_RC_FILE =
  "This shell reads no rc file, so PATH lacks what ~/.bashrc or the like adds. " +
  "Use a full path, or the user can turn on loginEnv (--login-env).";

/** Bash or sh on pseudo-terminals. One shell serves command after command while it can. */
export class ShellPool implements Shells {
  readonly #settings: TerminalSettings;
  readonly #watchdog: Watchdog;
  readonly #folder: TempFolder;
  readonly #secrets: Secrets;
  readonly #open = new Set<Shell>();
  #state: PendingState = Promise.resolve(undefined);
  /** The shell that is in that state already. */
  #ready: Shell | undefined;
  #login: LoginEnv | undefined;
  #isClosing = false;

  constructor(settings: TerminalSettings, folder: TempFolder, secrets: Secrets) {
    this.#secrets = secrets;
    this.#settings = settings;
    this.#watchdog = new Watchdog(settings, folder.path);
    this.#folder = folder;
  }

  start(command: string, onOutput: (bytes: Buffer) => void): Execution {
    const warnings: string[] = [];
    const shell = this.#take(warnings);
    let kept: PendingState | undefined;
    return {
      tty: shell.pty,
      warnings,
      ended: shell.run(command, onOutput).then((ending) => {
        if (ending.exitCode === NOT_FOUND_CODE && !this.#settings.loginEnv)
          warnings.push(NO_RC_FILE);
        return ending;
      }),
      inspect: () => shell.inspect(),
      hasLeftovers: () => shell.hasLeftovers(),
      stateChanges: () => shell.stateChanges(command),
      stop: () => shell.stop(),
      keepState: () => {
        kept = this.#keepStateOf(shell);
      },
      release: async () => {
        if (kept === this.#state && shell.reset()) this.#ready = shell;
        else await shell.dispose();
      },
    };
  }

  async close(): Promise<void> {
    this.#isClosing = true;
    await this.#login?.shell.stop();
    await Promise.all([...this.#open].map((shell) => shell.dispose()));
    // Before the watchdog goes, which would remove it if the host died now.
    this.#folder.remove();
    await this.#watchdog.close();
  }

  /** A shell in the current state. */
  #take(warnings: string[]): Shell {
    const ready = this.#ready;
    this.#ready = undefined;
    if (ready?.idle) return ready;
    void ready?.dispose();
    const steps = this.#state.then((state) => this.#stepsTo(state, warnings));
    // A shell that cannot be set up ends before its command, which is then an error.
    return this.#spawn(steps.catch(() => ["exit 1"]));
  }

  #keepStateOf(shell: Shell): PendingState {
    const before = this.#state;
    this.#state = shell.state.then((state) => state ?? before);
    // The command may have set secrets, as `source .env` does.
    void Promise.all([before, this.#state]).then((states) =>
      this.#secrets.addListing(addedVariables(...states)),
    );
    void this.#ready?.dispose();
    this.#ready = undefined;
    return this.#state;
  }

  async #stepsTo(state: ShellState | undefined, warnings: string[]): Promise<string[]> {
    if (this.#isClosing) return ["exit 1"];
    const enter = changeDirectoryStep(this.#directory(state, warnings));
    const { env, loginEnv, isFixed } = this.#settings;
    if (state) return [enter, ...restoreSteps(state, Object.keys(env))];
    const fresh = [enter, "unset OLDPWD"];
    if (!loginEnv) return fresh;

    this.#login ??= readLoginEnv(this.#spawn(Promise.resolve(fresh)), env.SHELL);
    const login = await this.#login.result;
    if ("failure" in login) {
      warnings.push(`Commands run without the variables of the login shell: ${login.failure}.`);
      return fresh;
    }
    this.#secrets.addVariables([...login.variables].map(([name, it]) => [name, fromBytes(it)]));
    return [...fresh, ...environmentSteps(Object.keys(env), login.variables, isFixed)];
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

  #spawn(steps: Promise<string[]>): Shell {
    const tellWatchdog = () => this.#watchdog.watch([...this.#open].map((it) => it.processes));
    this.#watchdog.start();
    const shell = new Shell(this.#settings, steps, () => {
      this.#open.delete(shell);
      tellWatchdog();
    });
    this.#open.add(shell);
    tellWatchdog();
    // Its id may now go to a stranger.
    void shell.leaderGone.then(tellWatchdog);
    return shell;
  }
}

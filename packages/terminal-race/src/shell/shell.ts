import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { SIGNAL_GRACE_MS } from "../defaults.js";
import { TerminalError } from "../errors.js";
import { Family } from "../processes/family.js";
import type { Settings } from "../settings.js";
import { Pty } from "./pty.js";
import {
  commandScript,
  exitScript,
  leaderArguments,
  OWN,
  quote,
  RECORD,
  startScript,
} from "./scripts.js";
import { type PipedProcess, spawnDetached } from "./spawn-detached.js";
import { changeDirectoryStep, restoreSteps, type ShellState, toBytes } from "./state.js";

export type Ending =
  | { kind: "ended"; exitCode: number; state: ShellState | undefined }
  | { kind: "failedToStart"; exitCode: number };

type Phase =
  | { name: "starting" | "running" | "exiting"; finish: (ending: Ending) => void }
  | { name: "idle" | "gone" };

const KILLED_CODE = 137;

/** One shell on one pseudo-terminal, running one command at a time. */
export class Shell {
  readonly pty = new Pty();
  readonly family: Family;
  readonly #settings: Settings;
  readonly #leader: PipedProcess;
  readonly #leaderGone: Promise<void>;
  #phase: Phase = { name: "idle" };
  #unparsed = "";
  #records: Record<string, string> = {};
  #state: ShellState | undefined;
  #optionsAtStart: string | undefined;

  /** `directory` is in bytes, like the state. */
  constructor(settings: Settings, directory: string, state: ShellState | undefined) {
    this.#settings = settings;
    // A name of its own, so that the tags of nested terminals add up.
    const tag = `${OWN}_${randomBytes(12).toString("hex")}`;
    // These would have bash run a start-up file or change its options.
    const { BASH_ENV, BASHOPTS, SHELLOPTS, ...env } = settings.env;
    try {
      const args = leaderArguments(settings.shell, this.pty.path);
      this.#leader = spawnDetached(settings.shell.path, args, { ...env, [tag]: "1" });
    } catch (cause) {
      this.pty.close();
      const message = `Could not start ${settings.shell.path}: ${(cause as Error).message}.`;
      throw new TerminalError("SHELL_FAILED", message, { cause });
    }
    this.family = new Family(this.#leader, tag, this.pty.path, settings.useProc);
    this.#leader.stdout.setEncoding("latin1").on("data", (text: string) => this.#receive(text));
    this.#leaderGone = new Promise((resolve) => {
      this.#leader.once("exit", () => {
        this.#end("gone", KILLED_CODE);
        resolve();
      });
    });
    const restore = state
      ? restoreSteps(state, Object.keys(env))
      : ["unset OLDPWD", BASH_ENV ? `export BASH_ENV=${quote(toBytes(BASH_ENV))}` : ""];
    this.#write(startScript(settings.shell, [changeDirectoryStep(directory), ...restore]));
  }

  get idle(): boolean {
    return this.#phase.name === "idle";
  }

  run(command: string): Promise<Ending> {
    this.#leader.ref();
    this.family.noteStart();
    this.#state = undefined;
    this.#write(commandScript(this.#settings.shell, toBytes(command)));
    return new Promise((finish) => {
      this.#phase = { name: this.#optionsAtStart === undefined ? "starting" : "running", finish };
    });
  }

  /** Holds Node open, or stops doing so. */
  keepAlive(on: boolean): void {
    if (on) this.#leader.ref();
    else this.#leader.unref();
  }

  /** Takes no more commands: the worker leaves once it is free, and its `&` jobs stay. */
  retire(): void {
    this.#write(exitScript(0));
  }

  /** Gives the leader a moment to report the exit code of a worker that was killed. */
  async reported(): Promise<void> {
    const deadline = performance.now() + SIGNAL_GRACE_MS;
    while ("finish" in this.#phase && performance.now() < deadline) await sleep(5);
  }

  /** Frees the shell and its terminal. Whatever the commands started must have ended. */
  async dispose(): Promise<void> {
    this.#leader.ref();
    this.family.killLeadersGroup();
    this.pty.close();
    await this.#leaderGone;
    this.#leader.stdin.destroy();
    this.#leader.stdout.destroy();
  }

  #write(script: string): void {
    this.#leader.stdin.write(script, "latin1");
  }

  #receive(text: string): void {
    const records = text.split("\0");
    records[0] = this.#unparsed + records[0];
    this.#unparsed = records.pop() ?? "";
    for (const record of records) {
      const [letter, body] = [record.charAt(0), record.slice(1)];
      if (letter === RECORD.commandEnded) this.#commandEnded(Number(body));
      else if (letter === RECORD.shellEnded) this.#end("gone", Number(body));
      else this.#records[letter] = body;
      // The last record of a state: one cut short by a kill is never used.
      if (letter === RECORD.definitions) this.#state = { ...this.#records };
    }
  }

  #commandEnded(exitCode: number): void {
    const phase = this.#phase;
    const options = this.#records[RECORD.options];
    if (phase.name === "starting") {
      this.#optionsAtStart = options;
      this.#state = undefined;
      this.#phase = { ...phase, name: "running" };
    } else if (phase.name === "running" && options !== this.#optionsAtStart) {
      // `set -e` and traps last for one command, as they would in a script.
      this.#phase = { ...phase, name: "exiting" };
      this.#write(exitScript(exitCode));
    } else this.#end("idle", exitCode);
  }

  #end(name: "idle" | "gone", exitCode: number): void {
    const phase = this.#phase;
    if (phase.name !== "gone") this.#phase = { name };
    if (!("finish" in phase)) return;
    if (phase.name === "starting") phase.finish({ kind: "failedToStart", exitCode });
    else phase.finish({ kind: "ended", exitCode, state: this.#state });
  }
}

import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { SIGNAL_GRACE_MS } from "../defaults.js";
import type { Ending, ForegroundState } from "../execution.js";
import { inspectForeground } from "../processes/blocked-read.js";
import { endProcessTree } from "../processes/end-process-tree.js";
import { ProcessTree } from "../processes/process-tree.js";
import type { TerminalSettings } from "../settings.js";
import { Pty } from "./pty.js";
import {
  commandScript,
  exitScript,
  leaderArguments,
  OWN,
  quote,
  RECORD,
  restoreModesScript,
  startScript,
  type WorkerShell,
} from "./scripts.js";
import { type PipedProcess, spawnDetached } from "./spawn-detached.js";
import { describeChanges, type PendingState, type ShellState, toBytes } from "./state.js";

type ShellPhase =
  | { name: "starting" | "running" | "exiting"; finish: (ending: Ending) => void }
  | { name: "idle" | "gone" };

const KILLED_CODE = 137;
/**
 * Running stty would double the cost of a command that is quicker than this, so after one it waits
 * for a pause as long. Meanwhile the terminal's own check of its echo has to do.
 */
const QUICK_MS = 25;

/** One shell on one pseudo-terminal, running one command at a time. */
export class Shell {
  readonly pty = new Pty();
  readonly processes: ProcessTree;
  readonly leaderGone: Promise<void>;
  /** What the last command left, unless the shell was killed or replaced. */
  state: PendingState = Promise.resolve(undefined);
  readonly #worker: WorkerShell;
  readonly #leader: PipedProcess;
  /** Settles once the steps that set the shell up are known, and have been sent. */
  readonly #setUp: Promise<unknown>;
  readonly #onDisposed: () => void;
  #phase: ShellPhase = { name: "idle" };
  #unparsed = "";
  #records: Record<string, string> = {};
  /** What the last command started from. */
  #stateBefore = this.state;
  /** Set from a command's end until its state has been listed. */
  #onListed: ((state: ShellState | undefined) => void) | undefined;
  #stateAtExit: ShellState | undefined;
  #modes = { mayHaveChanged: false, canWaitUntil: 0 };
  #restoreTimer: NodeJS.Timeout | undefined;
  #optionsAtStart: string | undefined;
  #hadLeftovers = false;
  #stopping: Promise<void> | undefined;
  #disposing: Promise<void> | undefined;

  /** `steps` set the shell up. They are in bytes, like the state. */
  constructor(settings: TerminalSettings, steps: Promise<string[]>, onDisposed: () => void) {
    this.#onDisposed = onDisposed;
    // A name of its own, so that the tags of nested terminals add up.
    const tag = `${OWN}_${randomBytes(12).toString("hex")}`;
    // A letter comes first, since printf would take a digit for a part of the NUL before it.
    const mark = `m${randomBytes(4).toString("hex")}`;
    this.#worker = { ...settings.shell, ttyPath: this.pty.path, mark };
    // These would have bash run a start-up file or change its options.
    const { BASH_ENV, BASHOPTS, SHELLOPTS, ...env } = settings.env;
    try {
      const args = leaderArguments(this.#worker);
      this.#leader = spawnDetached(settings.shell.path, args, { ...env, [tag]: "1" });
    } catch (error) {
      this.pty.close();
      throw error;
    }
    this.processes = new ProcessTree(this.#leader, tag, this.pty.path, settings.useProc);
    this.#leader.stdout.setEncoding("latin1").on("data", (text: string) => this.#receive(text));
    this.leaderGone = new Promise((resolve) => {
      this.#leader.once("exit", () => resolve(this.#end("gone", KILLED_CODE)));
    });
    const bashEnv = BASH_ENV ? [`export BASH_ENV=${quote(toBytes(BASH_ENV))}`] : [];
    this.#setUp = steps.then((known) =>
      this.#leader.stdin.write(startScript(this.#worker, [...bashEnv, ...known]), "latin1"),
    );
  }

  get idle(): boolean {
    return this.#phase.name === "idle";
  }

  run(command: string, onOutput: (bytes: Buffer) => void): Promise<Ending> {
    this.pty.onData = onOutput;
    this.#leader.ref();
    clearTimeout(this.#restoreTimer);
    this.#modes.canWaitUntil = command.includes("stty") ? 0 : performance.now() + QUICK_MS;
    this.processes.noteStart();
    this.#write(commandScript(toBytes(command)));
    return new Promise((finish) => {
      this.#phase = { name: this.#optionsAtStart === undefined ? "starting" : "running", finish };
    });
  }

  inspect(): ForegroundState {
    const foreground = this.processes.foreground();
    return foreground ? inspectForeground(foreground, this.pty.path) : "unsupported";
  }

  async hasLeftovers(): Promise<boolean> {
    const look = () => this.processes.hasLeftovers(this.idle);
    // An old bash starts a process to list its state.
    const hasLeftovers = (await look()) && (await this.state.then(look));
    this.#hadLeftovers ||= hasLeftovers;
    return hasLeftovers;
  }

  async stateChanges(command: string): Promise<string[]> {
    const [before, after] = await Promise.all([this.#stateBefore, this.state]);
    return before && after ? describeChanges(before, after, command) : [];
  }

  /** Undoes what the last command did to the terminal, or says that it cannot be undone. */
  reset(): boolean {
    this.pty.onData = undefined;
    if (!this.idle || this.#hadLeftovers || this.#disposing) return false;
    // Only a program can change a terminal's modes, or take it over.
    const ranPrograms = this.processes.mayHaveForked();
    if ((ranPrograms && !this.processes.hasTerminal()) || !this.pty.reset()) return false;
    this.#modes.mayHaveChanged ||= ranPrograms;
    if (!this.#modes.mayHaveChanged) return true;
    if (performance.now() > this.#modes.canWaitUntil) this.#restoreModes();
    else this.#restoreTimer = setTimeout(() => this.#restoreModes(), QUICK_MS).unref();
    return true;
  }

  /** Ends every process that the shell has started, and then the shell. */
  stop(): Promise<void> {
    this.#stopping ??= (async () => {
      // The worker leaves once it is free.
      this.#write(exitScript(this.#worker, 0));
      await endProcessTree(this.processes);
      // The leader may yet report the exit code of a worker that was killed.
      await this.#briefly(() => "finish" in this.#phase);
      this.pty.drain();
      await this.dispose();
    })();
    return this.#stopping;
  }

  /** Frees the shell and its terminal. Whatever the commands started must have ended. */
  dispose(): Promise<void> {
    this.#disposing ??= (async () => {
      this.pty.onData = undefined;
      this.#leader.ref();
      clearTimeout(this.#restoreTimer);
      // Later commands may start from the state that it is still listing.
      if (this.#onListed) await this.#briefly(() => this.#onListed !== undefined);
      this.processes.killLeadersGroup();
      this.pty.close();
      await this.leaderGone;
      this.#leader.stdin.destroy();
      this.#leader.stdout.destroy();
      this.#onDisposed();
    })();
    return this.#disposing;
  }

  async #briefly(mustWait: () => boolean): Promise<void> {
    const deadline = performance.now() + SIGNAL_GRACE_MS;
    while (mustWait() && performance.now() < deadline) await sleep(5);
  }

  #restoreModes(): void {
    this.#modes.mayHaveChanged = false;
    this.#write(restoreModesScript(this.#worker));
  }

  #write(script: string): void {
    void this.#setUp.then(() => this.#leader.stdin.write(script, "latin1"));
  }

  #receive(text: string): void {
    const { mark } = this.#worker;
    const records = text.split("\0");
    records[0] = this.#unparsed + records[0];
    this.#unparsed = records.pop() ?? "";
    for (const record of records) {
      // No program inherits the pipe, but the command's own shell and its subshells can reach it.
      if (!record.startsWith(mark)) continue;
      const [letter, body] = [record.charAt(mark.length), record.slice(mark.length + 1)];
      if (letter === RECORD.commandEnded) this.#commandEnded(Number(body));
      else if (letter === RECORD.shellEnded) this.#end("gone", Number(body));
      else this.#records[letter] = body;
      // The last record of a state: one cut short by a kill is never used.
      if (letter === RECORD.definitions) this.#listed({ ...this.#records });
    }
  }

  #commandEnded(exitCode: number): void {
    const phase = this.#phase;
    const options = this.#records[RECORD.options];
    this.#stateBefore = this.state;
    this.state = new Promise((resolve) => {
      this.#onListed = resolve;
    });
    if (phase.name === "starting") {
      this.#optionsAtStart = options;
      this.#phase = { ...phase, name: "running" };
    } else if (phase.name === "running" && options !== this.#optionsAtStart) {
      // `set -e` and traps last for one command, as they would in a script.
      this.#phase = { ...phase, name: "exiting" };
      this.#write(exitScript(this.#worker, exitCode));
    } else this.#end("idle", exitCode);
  }

  #listed(state: ShellState | undefined): void {
    if (this.#onListed) this.#onListed(state);
    else this.#stateAtExit = state;
    this.#onListed = undefined;
    // With no command and no listing under way, the shell does not hold Node open.
    if (!("finish" in this.#phase || this.#disposing)) this.#leader.unref();
  }

  #end(name: "idle" | "gone", exitCode: number): void {
    const phase = this.#phase;
    if (phase.name !== "gone") this.#phase = { name };
    if (name === "gone") {
      if (phase.name === "starting") this.state = Promise.resolve(undefined);
      // In any other phase, the last command's state has been listed already.
      if (phase.name === "running") {
        this.#stateBefore = this.state;
        this.state = Promise.resolve(this.#stateAtExit);
      }
      this.#listed(undefined);
    }
    if (!("finish" in phase)) return;
    this.pty.discardUnwritten();
    phase.finish({ exitCode, started: phase.name !== "starting" });
  }
}

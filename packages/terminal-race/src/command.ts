import { EventEmitter } from "node:events";
import { MAX_TEXT_CHARS } from "./defaults.js";
import { TerminalError } from "./errors.js";
import { QuestionDetector } from "./input/question.js";
import { Output, type OutputParts } from "./output/output.js";
import { endFamily } from "./processes/end-family.js";
import type { Settings } from "./settings.js";
import type { Ending, Shell } from "./shell/shell.js";
import type { Shells } from "./shell/shells.js";

/** How often a command that has ended is checked for the end of the jobs that it left. */
const LEFTOVER_POLL_MS = 2_000;

export type CommandState =
  | { name: "running" }
  | { name: "exited"; exitCode: number; killed: boolean; hasLeftovers: boolean; started: boolean };

export interface CommandParts extends Pick<OutputParts, "secrets" | "transcript" | "onText"> {
  settings: Settings;
  shells: Shells;
}

/** One command, from its start until the last process that it started has ended. */
export class Command extends EventEmitter<{ data: []; end: []; gone: [] }> {
  readonly id: string;
  readonly text: string;
  readonly output: Output;
  readonly question: QuestionDetector;
  /** The directory that it should have started in, if that is gone. */
  readonly lostDirectory: string | undefined;
  state: CommandState = { name: "running" };
  /** `run` is still waiting for it, so its end sets the state for later commands. */
  inForeground = true;
  /** A result has said that it waits for input, and nothing has happened since. */
  questionReported = false;
  /** When it last printed, or was typed at. */
  lastActivityAt = performance.now();
  /** What `run` returned, until the next result. */
  firstOutput = "";
  readonly #parts: CommandParts;
  readonly #ended: Promise<void>;
  /** Unset once nothing of the command is left, since the shell then serves others. */
  #shell: Shell | undefined;
  #killing: Promise<void> | undefined;
  #leftoverPoll: NodeJS.Timeout | undefined;
  #typing: Promise<void> = Promise.resolve();
  #secretSoFar = "";

  constructor(id: string, text: string, parts: CommandParts) {
    super();
    this.setMaxListeners(0);
    const { shell, lostDirectory } = parts.shells.take();
    this.id = id;
    this.text = text;
    this.lostDirectory = lostDirectory;
    this.#parts = parts;
    this.#shell = shell;
    const reply = (answer: string) => {
      if (this.isRunning && shell.pty.unwrittenBytes === 0) shell.pty.write(answer);
    };
    this.output = new Output({ ...parts, maxChars: parts.settings.maxOutputChars, reply });
    this.question = new QuestionDetector(shell, this.output.screen, parts.settings.useProc);
    shell.pty.onData = (bytes) => {
      this.lastActivityAt = performance.now();
      this.output.screen.write(bytes);
      this.emit("data");
    };
    this.#ended = shell.run(text).then((ending) => this.#end(shell, ending));
  }

  get isRunning(): boolean {
    return this.state.name === "running";
  }

  /** It runs, or a job that it started does. */
  get hasProcesses(): boolean {
    return this.#shell !== undefined;
  }

  get isBeingKilled(): boolean {
    return this.#killing !== undefined;
  }

  /** How long it has been quiet, counting output that the event loop has not got to yet. */
  quietMs(): number {
    this.#shell?.pty.drain();
    return performance.now() - this.lastActivityAt;
  }

  /** Types `input`, after any input before it. */
  type(input: string): Promise<void> {
    if ((this.#shell?.pty.unwrittenBytes ?? 0) > MAX_TEXT_CHARS) {
      throw new TerminalError(
        "LIMIT_EXCEEDED",
        `Command ${this.id} has not read the input that it was sent before.`,
      );
    }
    this.#typing = this.#typing.then(async () => {
      if (this.#secretSoFar || (await this.question.isSecret())) this.#keepSecret(input);
      this.questionReported = false;
      this.lastActivityAt = performance.now();
      // The Enter key sends a carriage return, which is all that a program in raw mode accepts.
      if (this.isRunning) this.#shell?.pty.write(input.replace(/\r?\n/g, "\r"));
    });
    return this.#typing;
  }

  /** Ends the command and everything that it started. */
  async kill(): Promise<void> {
    if (this.#shell) this.#killing ??= this.#kill(this.#shell);
    await this.#killing;
  }

  async #kill(shell: Shell): Promise<void> {
    this.inForeground = false;
    shell.retire();
    await endFamily(shell.family);
    await shell.reported();
    shell.pty.drain();
    await this.#parts.shells.dispose(shell);
    await this.#ended;
    this.#letGo();
  }

  #keepSecret(input: string): void {
    // biome-ignore lint/suspicious/noControlCharactersInRegex: Enter, Ctrl-C and Ctrl-D end a password
    const [line = "", ...later] = (this.#secretSoFar + input).split(/[\r\n\x03\x04]+/);
    this.#secretSoFar = later.length === 0 ? line : "";
    this.#parts.secrets.add(line);
  }

  async #end(shell: Shell, ending: Ending): Promise<void> {
    const { shells } = this.#parts;
    shell.pty.discardUnwritten();
    const hasLeftovers = !this.#killing && (await shell.family.hasLeftovers(shell.idle));
    const killed = this.#killing !== undefined;
    shell.pty.drain();
    const state = this.inForeground && ending.kind === "ended" ? ending.state : undefined;
    if (state) shells.remember(state);
    if (!killed) shell.keepAlive(false);
    if (!killed && hasLeftovers) this.#watchLeftovers(shell);
    else if (!killed) {
      this.#letGo();
      shells.release(shell, state);
    }
    const started = killed || ending.kind === "ended";
    this.state = { name: "exited", exitCode: ending.exitCode, killed, hasLeftovers, started };
    this.emit("end");
  }

  /** Jobs keep the terminal, so that their output never lands in another command's. */
  #watchLeftovers(shell: Shell): void {
    const look = async () => {
      const hasLeftovers = await shell.family.hasLeftovers(shell.idle);
      if (this.#killing) return;
      if (hasLeftovers) return this.#watchLeftovers(shell);
      shell.pty.drain();
      this.#letGo();
      await this.#parts.shells.dispose(shell);
    };
    this.#leftoverPoll = setTimeout(look, LEFTOVER_POLL_MS).unref();
  }

  #letGo(): void {
    clearTimeout(this.#leftoverPoll);
    if (this.#shell) this.#shell.pty.onData = () => {};
    this.#shell = undefined;
    this.output.finish();
    this.emit("gone");
  }
}

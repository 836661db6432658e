import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { MAX_TEXT_CHARS } from "./defaults.js";
import { TerminalError } from "./errors.js";
import type { Ending, Execution, Shells } from "./execution.js";
import { Backlog } from "./output/backlog.js";
import { Output, type OutputParts } from "./output/output.js";
import { QuestionDetector } from "./question.js";
import type { Settings } from "./settings.js";

/** How often a command that has ended is checked for the end of the jobs that it left. */
const LEFTOVER_POLL_MS = 2_000;
/** Programs take an Enter that follows text within about 120 ms for a part of a paste. */
const ENTER_PAUSE_MS = 200;
/** A busy program may be late to read the text. Its drawing shows that it has, if it draws any. */
const MAX_ECHO_WAIT_MS = 500;

export type CommandState =
  { name: "running" } | ({ name: "exited"; killed: boolean; lostChanges: string[] } & Ending);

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
  readonly #execution: Execution;
  readonly #backlog: Backlog;
  /** Once this is false, the command's terminal may serve another. */
  #hasProcesses = true;
  #killing: Promise<void> | undefined;
  #leftoverPoll: NodeJS.Timeout | undefined;
  #typing: Promise<void> = Promise.resolve();
  #secretSoFar = "";
  #owesEnter = false;

  constructor(id: string, text: string, parts: CommandParts) {
    super();
    this.setMaxListeners(0);
    this.id = id;
    this.text = text;
    this.#parts = parts;
    const execution = parts.shells.start(text, (bytes) => this.#backlog.add(bytes));
    this.#execution = execution;
    const reply = (answer: string) => {
      if (this.isRunning && execution.unwrittenBytes === 0) execution.write(answer);
    };
    this.output = new Output({ ...parts, maxChars: parts.settings.maxOutputChars, reply });
    this.question = new QuestionDetector(execution, this.output.screen);
    this.#backlog = new Backlog(this.output.screen, {
      setPaused: (isPaused) => execution.setPaused(isPaused),
      onDrawn: () => {
        this.lastActivityAt = performance.now();
        this.emit("data");
      },
    });
    this.#ended = execution.ended.then((ending) => this.#end(ending));
  }

  get isRunning(): boolean {
    return this.state.name === "running";
  }

  /** It runs, or a job that it started does. */
  get hasProcesses(): boolean {
    return this.#hasProcesses;
  }

  get isBeingKilled(): boolean {
    return this.#killing !== undefined;
  }

  get readsRcFiles(): boolean {
    return this.#parts.settings.loginEnv;
  }

  takeWarnings(): string[] {
    return this.#execution.takeWarnings();
  }

  /** How long it has been quiet, counting output that the event loop has not got to yet. */
  quietMs(): number {
    if (this.#hasProcesses && !this.#backlog.catchingUp) this.#execution.drain();
    return this.#backlog.catchingUp || this.#owesEnter
      ? 0
      : performance.now() - this.lastActivityAt;
  }

  /** Types `input`, after any input before it. Its last Enter may follow a moment later. */
  type(input: string): Promise<void> {
    if (this.#execution.unwrittenBytes > MAX_TEXT_CHARS) {
      throw new TerminalError(
        "LIMIT_EXCEEDED",
        `Command ${this.id} has not read the input that it was sent before.`,
      );
    }
    const typed = this.#typing.then(() => this.#typeText(input));
    this.#typing = typed.then((enters) => (enters ? this.#pressLater(enters) : undefined));
    return typed.then(() => {});
  }

  /** Ends the command and everything that it started. */
  async kill(): Promise<void> {
    if (this.#hasProcesses) this.#killing ??= this.#kill();
    await this.#killing;
  }

  async #kill(): Promise<void> {
    this.inForeground = false;
    await this.#execution.stop();
    await this.#ended;
    await this.#backlog.catchingUp;
    this.#letGo();
  }

  /** Gives the Enters that are still to be pressed. */
  async #typeText(input: string): Promise<string> {
    const mode = await this.#execution.readMode();
    if (this.#secretSoFar || this.question.hidesInput(mode)) this.#keepSecret(input);
    // The Enter key sends a carriage return, which is all that a program in raw mode accepts.
    const keys = input.replace(/\r?\n/g, "\r");
    const enters = mode.lines ? "" : (/[^\r](\r+)$/.exec(keys.slice(-8))?.[1] ?? "");
    this.#owesEnter = enters !== "";
    this.#press(keys.slice(0, keys.length - enters.length));
    return enters;
  }

  async #pressLater(enters: string): Promise<void> {
    const typedAt = this.lastActivityAt;
    const isLate = () => performance.now() - typedAt > MAX_ECHO_WAIT_MS;
    while (this.lastActivityAt === typedAt && !isLate()) await sleep(10);
    await sleep(ENTER_PAUSE_MS);
    this.#owesEnter = false;
    this.#press(enters);
  }

  #press(keys: string): void {
    this.questionReported = false;
    this.lastActivityAt = performance.now();
    if (this.isRunning) this.#execution.write(keys);
  }

  #keepSecret(input: string): void {
    // biome-ignore lint/suspicious/noControlCharactersInRegex: Enter, Ctrl-C and Ctrl-D end a password
    const [line = "", ...later] = (this.#secretSoFar + input).split(/[\r\n\x03\x04]+/);
    this.#secretSoFar = later.length === 0 ? line : "";
    this.#parts.secrets.addPassword(line);
  }

  async #end(ending: Ending): Promise<void> {
    const execution = this.#execution;
    const hasLeftovers = !this.#killing && (await this.#hasLeftovers());
    await this.#backlog.catchingUp;
    const lostChanges = this.inForeground || this.#killing ? [] : await execution.stateChanges();
    const killed = this.#killing !== undefined;
    if (this.inForeground) execution.keepState();
    if (!killed) this.#releaseOrWatch(hasLeftovers);
    const started = killed || ending.started;
    this.state = { name: "exited", exitCode: ending.exitCode, started, killed, lostChanges };
    this.emit("end");
  }

  /** If there are none, all output has been taken in by the time this settles. */
  async #hasLeftovers(): Promise<boolean> {
    const hasLeftovers = await this.#execution.hasLeftovers();
    if (!hasLeftovers || this.isRunning) this.#execution.drain();
    return hasLeftovers;
  }

  /** Jobs keep the terminal, so that their output never lands in another command's. */
  #releaseOrWatch(hasLeftovers: boolean): void {
    if (!hasLeftovers) {
      this.#letGo();
      void this.#execution.release();
      return;
    }
    const look = async () => {
      const remain = await this.#hasLeftovers();
      await this.#backlog.catchingUp;
      if (!this.#killing) this.#releaseOrWatch(remain);
    };
    this.#leftoverPoll = setTimeout(look, LEFTOVER_POLL_MS).unref();
  }

  #letGo(): void {
    clearTimeout(this.#leftoverPoll);
    this.#hasProcesses = false;
    this.output.finish();
    this.emit("gone");
  }
}

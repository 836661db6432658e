import { setTimeout as sleep } from "node:timers/promises";
import { MAX_TEXT_CHARS } from "../defaults.js";
import { TerminalError } from "../errors.js";
import type { Ending, Execution, Shells } from "../execution.js";
import type { TerminalListeners } from "../listeners.js";
import { Backlog } from "../output/backlog.js";
import { Output, type OutputParts } from "../output/output.js";
import { QuestionDetector } from "./question.js";

/** How often a command that has ended is checked for the end of the jobs that it left. */
const LEFTOVER_POLL_MS = 2_000;
/** Programs take an Enter that follows text within about 120 ms for a part of a paste. */
const ENTER_PAUSE_MS = 200;
/** A busy program may be late to read the text. Its drawing shows that it has, if it draws any. */
const MAX_ECHO_WAIT_MS = 500;
/** Listeners hear of a line that is still being drawn at most this often. */
const ANNOUNCE_MS = 30;

export interface CommandEnd extends Ending {
  reason: "exit" | "killed";
  /** What it changed while in the background, such as "the directory". */
  lostChanges: string[];
}

interface CommandParts extends Omit<OutputParts, "reply" | "onText"> {
  shells: Shells;
  listeners: TerminalListeners;
  /** Called when its last process has ended. */
  onGone(): void;
}

/** One command, from its start until the last process that it started has ended. */
export class Command {
  readonly output: Output;
  readonly question: QuestionDetector;
  /** Settles when `end` is set. */
  readonly ended: Promise<void>;
  readonly warnings: string[];
  end: CommandEnd | undefined;
  /** It runs, or a job that it started does. After that, its terminal may serve another. */
  hasProcesses = true;
  /** `run` is still waiting for it, so its end sets the state for later commands. */
  inForeground = true;
  /** A result has said that it waits for input, and nothing has happened since. */
  questionReported = false;
  /** When it last printed, or was typed at. */
  lastActivityAt = performance.now();
  /** What `run` returned, until the next result. */
  firstOutput = "";
  readonly #parts: CommandParts;
  readonly #execution: Execution;
  readonly #backlog: Backlog;
  #killing: Promise<void> | undefined;
  #announcement: NodeJS.Timeout | undefined;
  #typing: Promise<void> = Promise.resolve();
  #secretSoFar = "";
  #owesEnter = false;

  constructor(
    readonly id: string,
    readonly text: string,
    parts: CommandParts,
  ) {
    this.#parts = parts;
    this.#execution = parts.shells.start(text, (bytes) => this.#backlog.add(bytes));
    const { tty, warnings, ended } = this.#execution;
    this.warnings = warnings;
    this.output = new Output({
      ...parts,
      reply: (answer) => this.isRunning && tty.unwrittenBytes === 0 && tty.write(answer),
      onText: (text) => parts.listeners.emit("output", { id, text }),
    });
    this.question = new QuestionDetector(this.#execution, this.output.screen);
    this.#backlog = new Backlog(this.output.screen, tty, () => {
      this.lastActivityAt = performance.now();
      if (!parts.listeners.has("output")) return;
      this.#announcement ??= setTimeout(() => this.#announce(), ANNOUNCE_MS).unref();
    });
    this.ended = ended.then((ending) => this.#end(ending));
  }

  get isRunning(): boolean {
    return this.end === undefined;
  }

  get isBeingKilled(): boolean {
    return this.#killing !== undefined;
  }

  /** How long it has been quiet, counting output that the event loop has not got to yet. */
  quietMs(): number {
    if (this.hasProcesses && !this.#backlog.catchingUp) this.#execution.tty.drain();
    const isBusy = this.#backlog.catchingUp || this.#owesEnter;
    return isBusy ? 0 : performance.now() - this.lastActivityAt;
  }

  /** Types `input`, after any input before it. Its last Enter may follow a moment later. */
  async type(input: string): Promise<void> {
    if (this.#execution.tty.unwrittenBytes > MAX_TEXT_CHARS) {
      const message = `Command ${this.id} has not read the input that it was sent before.`;
      throw new TerminalError("LIMIT_EXCEEDED", message);
    }
    const typed = this.#typing.then(() => this.#typeText(input));
    this.#typing = typed.then((enters) => (enters ? this.#pressLater(enters) : undefined));
    await typed;
  }

  /** Ends the command and everything that it started. */
  async kill(): Promise<void> {
    if (this.hasProcesses) this.#killing ??= this.#kill();
    await this.#killing;
  }

  async #kill(): Promise<void> {
    this.inForeground = false;
    await this.#execution.stop();
    await this.ended;
    await this.#backlog.catchingUp;
    this.#letGo();
  }

  /** Gives the Enters that are still to be pressed. */
  async #typeText(input: string): Promise<string> {
    const mode = await this.#execution.tty.readMode();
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
    if (this.isRunning) this.#execution.tty.write(keys);
  }

  #keepSecret(input: string): void {
    // biome-ignore lint/suspicious/noControlCharactersInRegex: Enter, Ctrl-C and Ctrl-D end a password
    const [line = "", ...later] = (this.#secretSoFar + input).split(/[\r\n\x03\x04]+/);
    this.#secretSoFar = later.length === 0 ? line : "";
    this.#parts.secrets.addPassword(line);
  }

  #announce(): void {
    clearTimeout(this.#announcement);
    this.#announcement = undefined;
    if (this.#parts.listeners.has("output")) this.output.announce();
  }

  async #end({ exitCode, started }: Ending): Promise<void> {
    const execution = this.#execution;
    const hasLeftovers = !this.#killing && (await this.#hasLeftovers());
    await this.#backlog.catchingUp;
    const lostChanges = this.inForeground || this.#killing ? [] : await execution.stateChanges();
    const { id, text, inForeground, isBeingKilled } = this;
    if (inForeground) execution.keepState();
    this.#releaseOrWatch(hasLeftovers);
    const reason = isBeingKilled ? "killed" : "exit";
    this.end = { exitCode, started: started || isBeingKilled, reason, lostChanges };
    this.#announce();
    if (!inForeground) this.#parts.listeners.emit("exit", { id, command: text, exitCode, reason });
  }

  /** If there are none, all output has been drawn by the time this settles. */
  async #hasLeftovers(): Promise<boolean> {
    const hasLeftovers = await this.#execution.hasLeftovers();
    if (!hasLeftovers || this.isRunning) this.#execution.tty.drain();
    await this.#backlog.catchingUp;
    return hasLeftovers;
  }

  /** Jobs keep the terminal, so that their output never lands in another command's. */
  #releaseOrWatch(hasLeftovers: boolean): void {
    if (this.#killing) return;
    if (hasLeftovers) {
      const look = async () => this.#killing ?? this.#releaseOrWatch(await this.#hasLeftovers());
      setTimeout(look, LEFTOVER_POLL_MS).unref();
    } else {
      this.#letGo();
      void this.#execution.release();
    }
  }

  #letGo(): void {
    this.hasProcesses = false;
    this.output.finish();
    this.#parts.onGone();
  }
}

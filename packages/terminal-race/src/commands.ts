import { checkText } from "./check-option.js";
import { Command } from "./command.js";
import { MAX_ENDED_COMMANDS } from "./defaults.js";
import { closedError, TerminalError } from "./errors.js";
import type { Shells } from "./execution.js";
import type { Listeners } from "./listeners.js";
import { TempFolder } from "./output/temp-folder.js";
import { Transcript } from "./output/transcript.js";
import { EnvFiles } from "./secrets/env-files.js";
import { Secrets } from "./secrets/secrets.js";
import type { Settings } from "./settings.js";
import { ShellPool } from "./shell/pool.js";

/** Listeners hear of a line that is still being drawn at most this often. */
const ANNOUNCE_MS = 30;

/** A terminal's commands, and everything that they share. */
export class Commands {
  readonly #settings: Settings;
  readonly #listeners: Listeners;
  readonly #folder = new TempFolder();
  readonly #secrets: Secrets;
  readonly #envFiles: EnvFiles;
  readonly #shells: Shells;
  readonly #live = new Map<string, Command>();
  readonly #ended = new Map<string, Command>();
  #count = 0;
  #closing: Promise<void> | undefined;

  constructor(settings: Settings, listeners: Listeners) {
    this.#settings = settings;
    this.#listeners = listeners;
    this.#secrets = new Secrets(settings.isRevealed);
    // Those that are withheld too, since a command can find them in /proc or in a file.
    this.#secrets.addVariables([...Object.entries(settings.env), ...Object.entries(process.env)]);
    this.#envFiles = new EnvFiles(settings.cwd, this.#secrets);
    this.#shells = new ShellPool(settings, this.#folder, this.#secrets);
  }

  /** The secrets, with those that .env files hold now. */
  currentSecrets(): Secrets {
    this.#checkOpen();
    this.#envFiles.refresh();
    return this.#secrets;
  }

  /** An id that no command has had. */
  nextId(): string {
    this.#checkOpen();
    return `t${++this.#count}`;
  }

  start(text: string): Command {
    this.#checkRoom();
    const id = this.nextId();
    const command = new Command(id, text, {
      settings: this.#settings,
      shells: this.#shells,
      secrets: this.currentSecrets(),
      transcript: new Transcript(this.#folder, `${id}.log`),
      onText: (text) => this.#listeners.emit("output", { id, text }),
    });
    this.#live.set(id, command);
    this.#announce(command);
    command.once("gone", () => this.#archive(command));
    return command;
  }

  get(id: string): Command {
    this.#checkOpen();
    checkText("id", id);
    const command = this.#live.get(id) ?? this.#ended.get(id);
    if (command) return command;
    const running =
      this.#live.size > 0 ? `Running: ${[...this.#live.keys()].join(", ")}.` : "None is running.";
    throw new TerminalError(
      "UNKNOWN_COMMAND",
      `No command has the id ${JSON.stringify(id.slice(0, 80))}. ${running}`,
    );
  }

  live(): Command[] {
    return [...this.#live.values()];
  }

  close(): Promise<void> {
    this.#closing ??= (async () => {
      await Promise.all(this.live().map((command) => command.kill()));
      await this.#shells.close();
      this.#ended.clear();
    })();
    return this.#closing;
  }

  #checkOpen(): void {
    if (this.#closing) throw closedError();
  }

  #checkRoom(): void {
    this.#checkOpen();
    const running = this.live().filter((command) => command.isRunning);
    if (running.length < this.#settings.maxCommands) return;
    throw new TerminalError(
      "LIMIT_EXCEEDED",
      `The limit of ${this.#settings.maxCommands} running commands is reached. ` +
        `Kill one, or wait for one to end: ${running.map(({ id }) => id).join(", ")}.`,
    );
  }

  #announce(command: Command): void {
    let timer: NodeJS.Timeout | undefined;
    const announce = () => {
      clearTimeout(timer);
      timer = undefined;
      if (this.#listeners.has("output")) command.output.announce();
    };
    command.on("data", () => {
      if (this.#listeners.has("output")) timer ??= setTimeout(announce, ANNOUNCE_MS).unref();
    });
    command.once("gone", () => clearTimeout(timer));
    command.once("end", () => {
      announce();
      const { id, text, state, inForeground } = command;
      if (inForeground || state.name !== "exited") return;
      const reason = state.killed ? "killed" : "exit";
      this.#listeners.emit("exit", { id, command: text, exitCode: state.exitCode, reason });
    });
  }

  #archive(command: Command): void {
    this.#live.delete(command.id);
    this.#ended.set(command.id, command);
    for (const id of this.#ended.keys()) {
      if (this.#ended.size <= MAX_ENDED_COMMANDS) return;
      this.#ended.delete(id);
    }
  }
}

import { checkText } from "../check.js";
import { MAX_ENDED_COMMANDS } from "../defaults.js";
import { closedError, TerminalError } from "../errors.js";
import type { Shells } from "../execution.js";
import type { TerminalListeners } from "../listeners.js";
import { TempFolder } from "../output/temp-folder.js";
import { Transcript } from "../output/transcript.js";
import { envFileReader } from "../secrets/env-files.js";
import { Secrets } from "../secrets/secrets.js";
import type { TerminalSettings } from "../settings.js";
import { ShellPool } from "../shell/pool.js";
import { Command } from "./command.js";

/** A terminal's commands, and everything that they share. */
export class Commands {
  readonly #settings: TerminalSettings;
  readonly #listeners: TerminalListeners;
  readonly #folder = new TempFolder();
  readonly #secrets: Secrets;
  readonly #readChangedEnvFiles: () => string[];
  readonly #shells: Shells;
  readonly #live = new Map<string, Command>();
  readonly #ended = new Map<string, Command>();
  #count = 0;
  #closing: Promise<void> | undefined;

  constructor(settings: TerminalSettings, listeners: TerminalListeners) {
    this.#settings = settings;
    this.#listeners = listeners;
    this.#secrets = new Secrets(settings.isRevealed);
    // Those that are withheld too, since a command can find them in /proc or in a file.
    this.#secrets.addVariables([...Object.entries(settings.env), ...Object.entries(process.env)]);
    this.#readChangedEnvFiles = envFileReader(settings.cwd);
    this.#shells = new ShellPool(settings, this.#folder, this.#secrets);
  }

  /** The secrets, with those that .env files hold now. */
  currentSecrets(): Secrets {
    this.#checkOpen();
    for (const text of this.#readChangedEnvFiles()) this.#secrets.addListing(text);
    return this.#secrets;
  }

  /** An id that no command has had. */
  nextId(): string {
    this.#checkOpen();
    return `t${++this.#count}`;
  }

  start(text: string): Command {
    const secrets = this.currentSecrets();
    const running = this.live().filter((command) => command.isRunning);
    if (running.length >= this.#settings.maxCommands) {
      throw new TerminalError(
        "LIMIT_EXCEEDED",
        `The limit of ${running.length} running commands is reached. Kill one, or wait for one to end: ${idsOf(running)}.`,
      );
    }
    const id = this.nextId();
    const command = new Command(id, text, {
      shells: this.#shells,
      listeners: this.#listeners,
      maxChars: this.#settings.maxOutputChars,
      secrets,
      transcript: new Transcript(this.#folder, `${id}.log`),
      onGone: () => this.#archive(command),
    });
    this.#live.set(id, command);
    return command;
  }

  get(id: string): Command {
    this.#checkOpen();
    checkText("id", id);
    const command = this.#live.get(id) ?? this.#ended.get(id);
    if (command) return command;
    const running = this.#live.size > 0 ? `Running: ${idsOf(this.live())}.` : "None is running.";
    const message = `No command has the id ${JSON.stringify(id.slice(0, 80))}. ${running}`;
    throw new TerminalError("UNKNOWN_COMMAND", message);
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

  #archive(command: Command): void {
    this.#live.delete(command.id);
    this.#ended.set(command.id, command);
    const [oldest = ""] = this.#ended.keys();
    if (this.#ended.size > MAX_ENDED_COMMANDS) this.#ended.delete(oldest);
  }
}

const idsOf = (commands: Command[]) => commands.map(({ id }) => id).join(", ");

import type { Result } from "../result.js";
import type { Terminal } from "../terminal.js";

const MAX_COMMAND_CHARS = 60;
/** Past this many, the oldest endings go untold. */
const MAX_UNTOLD = 32;

/** What has ended in the background, and no result has told of. */
export class Endings {
  readonly #terminal: Terminal;
  /** What to say, by id. */
  readonly #untold = new Map<string, string>();
  /** Commands that had ended, and whose `&` jobs had not. */
  readonly #withJobs = new Map<string, string>();
  /** A call on one of these is under way, and will tell of the end itself. */
  readonly #awaited: unknown[] = [];

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
    terminal.on("exit", ({ id, command, exitCode, reason }) => {
      const ending = reason === "killed" ? "was killed" : `has ended with code ${exitCode}`;
      this.#untold.set(id, `Command ${id} ${ending}: ${shorten(command)}.`);
      for (const old of [...this.#untold.keys()].slice(0, -MAX_UNTOLD)) this.#untold.delete(old);
    });
  }

  /** Keeps other calls from telling of command `id`, until the returned function is called. */
  reserve(id: unknown): () => void {
    this.#awaited.push(id);
    return () => this.#awaited.splice(this.#awaited.indexOf(id), 1);
  }

  /** Takes note of what an answer says by itself. */
  told({ id, status }: Pick<Result, "id" | "status">): void {
    if (status !== "exited") return;
    this.#untold.delete(id);
    this.#withJobs.delete(id);
    const live = this.#terminal.list().find((it) => it.id === id);
    if (live) this.#withJobs.set(id, live.command);
  }

  /** A line for each ending. Each comes once. */
  take(): string[] {
    const live = new Set(this.#terminal.list().map(({ id }) => id));
    for (const [id, command] of this.#withJobs) {
      if (live.has(id)) continue;
      this.#withJobs.delete(id);
      this.#untold.set(
        id,
        `The processes that ${id} left running have ended: ${shorten(command)}.`,
      );
    }
    const news = [...this.#untold].filter(([id]) => !this.#awaited.includes(id));
    for (const [id] of news) this.#untold.delete(id);
    return news.map(([, text]) => `[${text} get_terminal_output has its last output.]`);
  }
}

function shorten(command: string): string {
  const start = command.slice(0, MAX_COMMAND_CHARS);
  return JSON.stringify(start === command ? command : `${start}…`);
}

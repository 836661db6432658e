import {
  clearScreenDown,
  createInterface,
  emitKeypressEvents,
  type Key,
  moveCursor,
} from "node:readline";
import { Writable } from "node:stream";

export type KeyboardInput =
  { kind: "line"; text: string } | { kind: "interrupt" } | { kind: "end" };

/** Lines that arrive this close together were pasted, and make one message. */
const PASTE_GAP_MS = 15;

/**
 * The person's terminal. It stays in raw mode throughout, so that Ctrl-C is a key that stops a
 * step rather than a signal that would also end `npm start` or whatever else launched the agent.
 */
export class Keyboard {
  readonly #onInterrupt: () => void;
  readonly #screen = process.stdout.isTTY ? process.stdout : process.stderr;
  readonly #history: string[] = [];
  #typedAhead = "";
  #printAbovePrompt: ((text: string) => void) | undefined;

  constructor(onInterrupt: () => void) {
    this.#onInterrupt = onInterrupt;
    emitKeypressEvents(process.stdin);
    this.#listen();
  }

  /** Reads the next message, starting with anything typed while the agent worked. */
  askMessage(prompt: string): Promise<KeyboardInput> {
    return this.#ask(prompt, { history: this.#history, typed: this.#typedAhead });
  }

  /** Reads an answer. Keys pressed before the question was shown do not count. */
  ask(prompt: string, signal?: AbortSignal): Promise<KeyboardInput> {
    return this.#ask(prompt, { signal });
  }

  askUnseen(prompt: string, signal?: AbortSignal): Promise<KeyboardInput> {
    const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
    const answer = this.#ask("", { signal, output: nowhere });
    this.#screen.write(prompt);
    this.#printAbovePrompt = (text) => this.#screen.write(`\n${text}${prompt}`);
    return answer.finally(() => this.#screen.write("\n"));
  }

  /** Prints whole lines without breaking into what the person is typing. */
  readonly print = (text: string): void => {
    if (this.#printAbovePrompt && process.stdout.isTTY) this.#printAbovePrompt(text);
    else process.stdout.write(text);
  };

  close(): void {
    process.stdin.off("keypress", this.#whileWorking).setRawMode(false).pause();
  }

  #listen(): void {
    process.stdin.setRawMode(true).on("keypress", this.#whileWorking).resume();
  }

  readonly #whileWorking = (text: string | undefined, key: Key): void => {
    if (key.ctrl && key.name === "c") {
      this.#typedAhead = "";
      this.#onInterrupt();
    } else if (key.ctrl && key.name === "z") {
      process.stdin.setRawMode(false);
      process.once("SIGCONT", () => process.stdin.setRawMode(true));
      process.kill(0, "SIGTSTP");
    } else if (key.name === "backspace") this.#typedAhead = this.#typedAhead.replace(/.$/u, "");
    else if (text && !key.ctrl && !key.meta) this.#typedAhead += text;
  };

  #ask(
    prompt: string,
    options: { history?: string[]; typed?: string; signal?: AbortSignal; output?: Writable },
  ): Promise<KeyboardInput> {
    const { history = [], typed, signal, output = this.#screen } = options;
    this.#typedAhead = "";
    process.stdin.off("keypress", this.#whileWorking);
    const reader = createInterface({
      input: process.stdin,
      output,
      prompt,
      history,
      terminal: true,
    });
    this.#printAbovePrompt = (text) => {
      const { rows, cols } = reader.getCursorPos();
      moveCursor(output, -cols, -rows);
      clearScreenDown(output);
      // `prompt` moves up by the same number of rows before it draws.
      output.write(text + "\n".repeat(rows));
      reader.prompt(true);
    };

    return new Promise((resolve) => {
      const lines: string[] = [];
      let pasteTimer: NodeJS.Timeout | undefined;
      const finish = (answer: KeyboardInput) => {
        clearTimeout(pasteTimer);
        signal?.removeEventListener("abort", interrupt);
        if (answer.kind !== "line") output.write("\n");
        reader.off("close", end).close();
        this.#printAbovePrompt = undefined;
        this.#listen();
        resolve(answer);
      };
      const interrupt = () => finish({ kind: "interrupt" });
      const end = () => finish({ kind: "end" });

      signal?.addEventListener("abort", interrupt);
      reader.on("close", end);
      reader.on("SIGCONT", () => reader.prompt());
      reader.on("SIGINT", () => {
        if (signal) this.#onInterrupt();
        else interrupt();
      });
      reader.on("line", (line) => {
        lines.push(line);
        reader.setPrompt("");
        clearTimeout(pasteTimer);
        pasteTimer = setTimeout(() => {
          // A paste that ends in mid-line waits for Enter.
          if (reader.line === "") finish({ kind: "line", text: lines.join("\n") });
        }, PASTE_GAP_MS);
      });
      reader.prompt();
      if (typed) reader.write(typed);
    });
  }
}

import type { Result, Terminal } from "@elbowroom/terminal-race";
import type { Person } from "../screen/person.js";
import type { View } from "../screen/view.js";

/** Blanking anything shorter would garble ordinary output. */
const MIN_HIDDEN_CHARS = 4;

/** Passes passwords from the person to the command that asks. The model sees none of them. */
export class Passwords {
  readonly #typed = new Set<string>();
  readonly #terminal: Terminal;
  readonly #view: View;
  readonly #person: Person;

  constructor(terminal: Terminal, view: View, person: Person) {
    this.#terminal = terminal;
    this.#view = view;
    this.#person = person;
  }

  /** Gives the result that follows once the command no longer stands at a password prompt. */
  async answer(first: Result, signal: AbortSignal): Promise<Result> {
    const outputs = [first.output];
    let result = first;
    let note: string | undefined;
    while (result.secret && result.status === "running" && !signal.aborted) {
      this.#view.showOutput(this.#hide(result.output));
      this.#view.tell(`Command ${result.id} asks for a password.`);
      const password = await this.#person.askPassword(signal);
      if (password === undefined) {
        note = "The command asked for a password. The user gave none, so it was stopped.";
        result = await this.#terminal.kill(result.id);
      } else {
        note = "The command asked for a password, and the user typed it.";
        if (password.length >= MIN_HIDDEN_CHARS) this.#typed.add(password);
        result = await this.#terminal.send(result.id, `${password}\n`);
      }
      outputs.push(result.output);
    }
    const output = this.#hide(outputs.filter(Boolean).join("\n"));
    const hint = [note, result.hint].filter(Boolean).join(" ");
    return { ...result, output, ...(hint && { hint }) };
  }

  /** A program may print what it was given. */
  #hide(text: string): string {
    return [...this.#typed].reduce(
      (rest, typed) => rest.replaceAll(typed, "[password withheld]"),
      text,
    );
  }
}

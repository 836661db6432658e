import type { Result, Terminal } from "@elbowroom/terminal-race";
import type { Person } from "../screen/person.js";
import type { View } from "../screen/view.js";

/** Passes passwords from the person to the command that asks. The model sees none of them. */
export class Passwords {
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
      this.#view.showOutput(result.output);
      this.#view.tell(`Command ${result.id} asks for a password.`);
      const password = await this.#person.askPassword(signal);
      if (password === undefined) {
        note = "The command asked for a password. The user gave none, so it was stopped.";
        result = await this.#terminal.kill(result.id);
      } else {
        note = "The command asked for a password, and the user typed it.";
        result = await this.#terminal.send(result.id, `${password}\n`);
      }
      outputs.push(result.output);
    }
    // The terminal's own result, unlike a copy, lets the tools see past what it has cut.
    if (result === first) return first;
    const output = outputs.filter(Boolean).join("\n");
    const hint = [note, result.hint].filter(Boolean).join(" ");
    return { ...result, output, ...(hint && { hint }) };
  }
}

import { type Result, type Terminal, terminalTools } from "@elbowroom/terminal-race";
import type { Person } from "../screen/person.js";
import { showResult } from "../screen/show-result.js";
import type { View } from "../screen/view.js";
import { Passwords } from "./passwords.js";
import type { Tool } from "./tool.js";

/** The terminal's own four tools, with the person between them and the terminal. */
export function shellTools(terminal: Terminal, view: View, person: Person): Tool[] {
  const passwords = new Passwords(terminal, view, person);
  /** Commands whose end is news, because no call is waiting for it. */
  const unattended = new Set<Result["id"]>();
  terminal.on("exit", ({ id, exitCode, reason }) => {
    const ending = reason === "killed" ? "was stopped" : `ended with code ${exitCode}`;
    if (unattended.delete(id)) view.tell(`Background command ${id} ${ending}.`);
  });

  async function attend(
    id: Result["id"] | undefined,
    signal: AbortSignal,
    act: () => Promise<Result>,
  ) {
    const isNew = id === undefined;
    if (!isNew) unattended.delete(id);
    let result = await passwords.answer(await act(), signal);
    // Ctrl-C ends a command that this step began, as in a shell. Earlier ones run on.
    if (isNew && signal.aborted && result.status === "running") {
      const killed = await terminal.kill(result.id);
      const output = result.output + killed.output;
      result = { ...killed, output, hint: "The user stopped this command with Ctrl-C." };
    }
    if (result.status === "running") unattended.add(result.id);
    showResult(view, result, isNew);
    return result;
  }

  const supervised = (signal: AbortSignal): Terminal => ({
    ...terminal,
    async run(command, options) {
      view.showAction(`$ ${command}`);
      await person.approve("Run this command?", signal);
      return attend(undefined, signal, () => terminal.run(command, options));
    },
    async read(id, options) {
      view.showAction(`check command ${id}`);
      return attend(id, signal, () => terminal.read(id, options));
    },
    async send(id, input, options) {
      return attend(id, signal, async () => {
        // The command may have reached a password prompt since the model last looked.
        const unread = await terminal.read(id, { waitMs: 0 });
        if (unread.secret) return unread;
        view.showAction(`type ${JSON.stringify(input)} into command ${id}`);
        // Input to a shell or an interpreter can do all that a command can.
        await person.approve("Type this?", signal);
        const result = await terminal.send(id, input, options);
        return unread.output ? { ...result, output: unread.output + result.output } : result;
      });
    },
    async kill(id) {
      view.showAction(`stop command ${id}`);
      return attend(id, signal, () => terminal.kill(id));
    },
  });

  return terminalTools(terminal).map((tool, at) => ({
    ...tool,
    execute: (input, { signal }) =>
      (terminalTools(supervised(signal))[at] as Tool).execute(input, { signal }),
  }));
}

import { type Result, type Terminal, terminalTools } from "@elbowroom/terminal-race";
import type { Person } from "../screen/person.js";
import type { View } from "../screen/view.js";
import type { Tool } from "./tool.js";

/** The terminal's own four tools, with the person between them and the terminal. */
export function shellTools(terminal: Terminal, view: View, person: Person): Tool[] {
  /** Commands whose end is news, because no call is waiting for it. */
  const unattended = new Set<string>();
  terminal.on("exit", ({ id, exitCode, reason }) => {
    const ending = reason === "killed" ? "was stopped" : `ended with code ${exitCode}`;
    if (unattended.delete(id)) view.tell(`Background command ${id} ${ending}.`);
  });

  /** Passes passwords from the person to the command. The model sees none of them. */
  async function answerPasswords(result: Result, signal?: AbortSignal): Promise<Result> {
    if (!result.secret || signal?.aborted) return result;
    view.showOutput(result.output);
    view.tell(`Command ${result.id} asks for a password.`);
    const password = await person.askPassword(signal);
    const next = await (password === undefined
      ? terminal.kill(result.id)
      : terminal.send(result.id, `${password}\n`));
    const answer = password === undefined ? "gave none, so it was stopped" : "typed it";
    const note = `The command asked for a password. The user ${answer}.`;
    return joined(result, await answerPasswords(next, signal), note);
  }

  /** Waits on a command that an earlier call began. */
  async function attend(id: string, act: () => Promise<Result>, signal?: AbortSignal) {
    unattended.delete(id);
    return shown(await answerPasswords(await act(), signal));
  }

  function shown(result: Result): Result {
    const { id, output, reason, exitCode } = result;
    if (result.status === "running") unattended.add(id);
    view.showOutput(output);
    if (reason === "killed") view.tell(`Command ${id} is stopped.`);
    else if (reason === "inputNeeded") view.tell(`Command ${id} is waiting for input.`);
    else if (exitCode) view.showFailure(`exit code ${exitCode}`);
    return result;
  }

  return terminalTools({
    ...terminal,
    async run(command, { signal, ...options } = {}) {
      view.showAction(`$ ${command}`);
      await person.approve("Run this command?", signal);
      let result = await answerPasswords(
        await terminal.run(command, { ...options, signal }),
        signal,
      );
      // Ctrl-C ends a command that this step began, as in a shell. Earlier ones run on.
      if (signal?.aborted && result.status === "running") {
        const note = "The user stopped this command with Ctrl-C.";
        result = joined(result, await terminal.kill(result.id), note);
      }
      const { id, status, reason } = shown(result);
      if (status === "running" && reason !== "inputNeeded") {
        const why = { idleSilence: "Gone quiet", timeout: "Taking long" }[reason as string];
        view.tell(`${why ?? "Started"}: it runs on in the background, as command ${id}.`);
      }
      return result;
    },
    read(id, options) {
      view.showAction(`check command ${id}`);
      return attend(id, () => terminal.read(id, options), options?.signal);
    },
    async send(id, input, options) {
      view.showAction(`type ${JSON.stringify(input)} into command ${id}`);
      // Input to a shell or an interpreter can do all that a command can.
      await person.approve("Type this?", options?.signal);
      const type = async () => {
        // The command may have reached a password prompt since the model last looked.
        const unread = await terminal.read(id, { waitMs: 0 });
        if (unread.secret) return unread;
        try {
          return joined(unread, await terminal.send(id, input, options));
        } catch (error) {
          // Or it may have ended, and what was just read must still reach the model.
          return joined(unread, await terminal.read(id), (error as Error).message);
        }
      };
      return attend(id, type, options?.signal);
    },
    kill(id) {
      view.showAction(`stop command ${id}`);
      return attend(id, () => terminal.kill(id));
    },
  });
}

/** Two results of one command, as one. */
function joined(first: Result, second: Result, note?: string): Result {
  // The terminal's own result, unlike a copy, lets the tools see past what it has cut.
  if (!first.output && !note) return second;
  const hint = [note, second.hint].filter(Boolean).join(" ");
  return { ...second, output: first.output + second.output, hint };
}

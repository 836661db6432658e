import { text as readAll } from "node:stream/consumers";
import { type ReferenceAgent, work } from "./loop.js";
import { explainFailure } from "./providers/explain.js";
import type { Keyboard } from "./screen/keyboard.js";
import { showContext } from "./screen/show-context.js";
import type { Steps } from "./steps.js";

export type TurnEnd = "done" | "stopped" | "failed" | "leave";

export interface Dialogue {
  agent: ReferenceAgent;
  steps: Steps;
  /** How errors name the other end. */
  server: string;
}

const COMMAND = /^\/(context|compact|help|exit|quit)(?:[ \t]+(.*))?$/;

const HELP = `  /context          where the tokens are
  /compact [focus]  summarize now, keeping most about the focus
  /exit             leave (or Ctrl-D); --resume carries on
  Ctrl-C            stop the step; Enter then carries on`;

/** Acts on one input: a command, a message, or nothing, which carries on unfinished work. */
export async function respond({ agent, steps, server }: Dialogue, input: string): Promise<TurnEnd> {
  const { record, view } = agent;
  const [, command, focus] = COMMAND.exec(input.trim()) ?? [];
  if (command === "exit" || command === "quit") return "leave";
  try {
    const finished = await steps.run(async (signal) => {
      if (command === "context") await showContext(agent, signal);
      else if (command === "compact") await compact(agent, focus, signal);
      // A lone /word is a mistyped command, where /a/path is a message.
      else if (command === "help" || /^\/[a-z]*$/.test(input.trim())) view.line(HELP);
      else {
        if (input.trim()) record.addUserText(input);
        if (record.awaitsReply) await work(agent, signal);
      }
    });
    view.endLine();
    if (!finished) view.warn("Stopped.");
    return finished ? "done" : "stopped";
  } catch (error) {
    view.endLine();
    console.error(`elbowroom: ${view.clean(explainFailure(error, server))}`);
    return "failed";
  }
}

async function compact(
  agent: ReferenceAgent,
  focus: string | undefined,
  signal: AbortSignal,
): Promise<void> {
  const { compactor, record, view } = agent;
  const result = record.isEmpty
    ? undefined
    : await compactor.compact(record.request, { focus, signal });
  if (result?.report.actions.length) view.showStep(result.report);
  else view.tell("Nothing to compact yet.");
}

/** Takes messages from the person until they leave. */
export async function converse(dialogue: Dialogue, keyboard: Keyboard): Promise<void> {
  const { view, record } = dialogue.agent;
  view.line(view.style.dim("Say what to do. /help lists the commands."));
  let interrupts = 0;
  for (;;) {
    view.line();
    if (record.awaitsReply)
      view.line(view.style.dim("Enter carries on, or say what to do instead."));
    const answer = await keyboard.askMessage(view.style.bold("> "));
    interrupts = answer.kind === "interrupt" ? interrupts + 1 : 0;
    if (answer.kind === "end" || interrupts === 2) return;
    if (answer.kind === "interrupt") view.line(view.style.dim("Ctrl-C again, or Ctrl-D, leaves."));
    else if ((await respond(dialogue, answer.text)) === "leave") return;
  }
}

/** Piped input is one message, however many lines it has, unless lines such as /compact divide it. */
export async function readPipedInputs(): Promise<string[]> {
  const inputs = [""];
  for (const line of (await readAll(process.stdin)).split(/\r?\n/)) {
    if (COMMAND.test(line.trim())) inputs.push(line, "");
    else inputs[inputs.length - 1] += `${line}\n`;
  }
  return inputs.map((input) => input.trim()).filter(Boolean);
}

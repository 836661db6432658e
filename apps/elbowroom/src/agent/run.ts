import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { openTerminal } from "../terminal/open.js";
import { UsageError } from "../usage-error.js";
import { converse, type Dialogue, readPipedInputs, respond, type TurnEnd } from "./converse.js";
import type { AgentFlags } from "./flags.js";
import type { ReferenceAgent } from "./loop.js";
import { chooseModel } from "./providers/choose.js";
import { openSavedFile, type SavedFile } from "./saved/file.js";
import { latestConversationPath } from "./saved/places.js";
import { Keyboard } from "./screen/keyboard.js";
import { Person } from "./screen/person.js";
import { View } from "./screen/view.js";
import { ownKeyNames, withholdKeys } from "./secrets.js";
import { startAgent } from "./start.js";
import { Steps } from "./steps.js";

const EXIT_CODES: Record<TurnEnd, number> = { done: 0, leave: 0, failed: 1, stopped: 130 };

/** Runs `elbowroom agent`, and resolves to its exit code. */
export async function runAgent(task: string | undefined, flags: AgentFlags): Promise<number> {
  if (!task && isTaskTakenForFile(flags.resume)) {
    return runAgent(flags.resume, { ...flags, resume: true });
  }
  const resumed = findResumed(flags);
  const choice = chooseModel(flags, resumed?.header);

  // An empty input carries on whatever is unfinished.
  const inputs = task || resumed || process.stdin.isTTY ? [task ?? ""] : await readPipedInputs();
  if (inputs.length === 0) {
    throw new UsageError(
      'no task, and no terminal to ask in. Try: elbowroom agent "fix the tests"',
    );
  }

  const cwd = resumed && existsSync(resumed.header.cwd) ? resumed.header.cwd : process.cwd();
  // Before the keys leave this process's environment, so that the terminal knows to hide them.
  const terminal = await openTerminal(flags, {
    cwd: flags.via === undefined ? cwd : undefined,
    env: Object.fromEntries(ownKeyNames().map((name) => [name, undefined])),
    idleSilenceMs: Math.round(flags.idleSilence * 1000),
  });

  const steps = new Steps();
  const keyboard = process.stdin.isTTY ? new Keyboard(steps.stop) : undefined;
  const view = new View(withholdKeys(), keyboard?.print);
  const person = new Person({ view, keyboard, allowsAll: flags.yes === true });
  let agent: ReferenceAgent | undefined;
  try {
    agent = await startAgent(flags, { choice, resumed, terminal, cwd, view, person });
    process.on("SIGINT", steps.stop);
    const dialogue: Dialogue = { agent, steps, server: choice.baseUrl ?? `the ${choice.api} API` };
    let turnEnd: TurnEnd = "done";
    for (const input of inputs) {
      if (turnEnd === "done") turnEnd = await respond(dialogue, input);
    }
    if (keyboard && (!task || turnEnd === "stopped")) {
      await converse(dialogue, keyboard);
      return 0;
    }
    if (agent.record.awaitsReply) {
      console.error("elbowroom: the conversation is saved, and --resume carries it on.");
    }
    if (person.unasked === 0) return EXIT_CODES[turnEnd];
    console.error(
      "elbowroom: with no terminal to ask in, actions were refused. --yes allows them.",
    );
    return EXIT_CODES[turnEnd] || 1;
  } finally {
    keyboard?.close();
    await Promise.all([agent?.compactor.close(), terminal.close()]);
  }
}

/** Opens the conversation that the flags ask to carry on, if they do. */
function findResumed({ resume, save }: AgentFlags): SavedFile | undefined {
  if (resume === undefined) return undefined;
  const path = resolve(resume === true ? (save ?? latestConversationPath(process.cwd())) : resume);
  if (save === undefined || resolve(save) === path) return openSavedFile(path);
  throw new UsageError("a resumed conversation is saved where it is. Leave out --save.");
}

/** As in `--resume "now add tests"`. */
function isTaskTakenForFile(resume: AgentFlags["resume"]): resume is string {
  return (
    typeof resume === "string" &&
    /\s/.test(resume) &&
    !resume.endsWith(".jsonl") &&
    !existsSync(resume)
  );
}

import { existsSync } from "node:fs";
import { UsageError } from "../usage-error.js";
import { converse, type Outcome, readPipedInputs, respond, type Talk } from "./converse.js";
import type { AgentFlags } from "./flags.js";
import { chooseModel } from "./providers/choose.js";
import { findResumed } from "./resume.js";
import { Keyboard } from "./screen/keyboard.js";
import { Person } from "./screen/person.js";
import { View } from "./screen/view.js";
import { withholdKeys } from "./secrets.js";
import { startAgent } from "./start.js";
import { Steps } from "./steps.js";

const EXIT_CODES: Record<Outcome, number> = { done: 0, leave: 0, failed: 1, stopped: 130 };

/** Runs `elbowroom agent`, and resolves to its exit code. */
export async function runAgent(task: string | undefined, flags: AgentFlags): Promise<number> {
  if (!task && isTaskTakenForFile(flags.resume)) {
    return runAgent(flags.resume, { ...flags, resume: true });
  }
  const resumed = findResumed(flags);
  const choice = chooseModel(flags, resumed?.header);
  const redact = withholdKeys();

  // An empty input carries on whatever is unfinished.
  const inputs = task || resumed || process.stdin.isTTY ? [task ?? ""] : await readPipedInputs();
  if (inputs.length === 0) {
    throw new UsageError(
      'no task, and no terminal to ask in. Try: elbowroom agent "fix the tests"',
    );
  }

  const steps = new Steps();
  const keyboard = process.stdin.isTTY ? new Keyboard(steps.stop) : undefined;
  const view = new View(redact, keyboard?.print);
  const person = new Person({ view, keyboard, allowsAll: flags.yes === true });
  let agent: Awaited<ReturnType<typeof startAgent>> | undefined;
  try {
    agent = await startAgent({ flags, choice, resumed, view, person, redact });
    process.on("SIGINT", steps.stop);
    const talk: Talk = { agent, steps, server: choice.baseUrl ?? `the ${choice.api} API` };
    let outcome: Outcome = "done";
    for (const input of inputs) {
      if (outcome === "done") outcome = await respond(talk, input);
    }
    if (keyboard && (!task || outcome === "stopped")) {
      await converse(talk, keyboard);
      return 0;
    }
    if (agent.conversation.awaitsReply) {
      console.error("elbowroom: the conversation is saved, and --resume carries it on.");
    }
    if (person.unasked === 0) return EXIT_CODES[outcome];
    console.error(
      "elbowroom: with no terminal to ask in, actions were refused. --yes allows them.",
    );
    return EXIT_CODES[outcome] || 1;
  } finally {
    keyboard?.close();
    await agent?.close();
  }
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

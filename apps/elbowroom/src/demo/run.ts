import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { createTerminal } from "@elbowroom/terminal-race";
import { countTokens } from "@elbowroom/token-budget";
import { assemble } from "../agent/assemble.js";
import { work } from "../agent/loop.js";
import { createSavedFile } from "../agent/saved/file.js";
import { Person } from "../agent/screen/person.js";
import { View } from "../agent/screen/view.js";
import { withholdKeys } from "../agent/secrets.js";
import { Steps } from "../agent/steps.js";
import { showEnding, showOpening, showRecalled, showUserMessage } from "./captions.js";
import { writeProject } from "./project.js";
import { replayBills } from "./saving.js";
import { QUESTION, TASK } from "./script.js";
import { ScriptedModel, WINDOW } from "./scripted-model.js";

/** Short, so that nobody waits long to see the server move to the background. */
const IDLE_SILENCE_MS = 2_000;

/** Runs `elbowroom demo`: the agent's own loop, with a scripted model. Resolves to the exit code. */
export async function runDemo({ save }: { save?: string }): Promise<number> {
  const cwd = makeTemporaryFolder();
  writeProject(cwd);
  // The script's commands need `node`, wherever this one was started from.
  process.env.PATH = [dirname(process.execPath), process.env.PATH].filter(Boolean).join(delimiter);

  const view = new View(withholdKeys());
  const terminal = createTerminal({ cwd, idleSilenceMs: IDLE_SILENCE_MS });
  const provider = new ScriptedModel({
    isPaced: process.stdout.isTTY === true,
    onRecalled: (text) => showRecalled(view, text),
  });
  const details = { format: provider.format, cwd, contextWindow: WINDOW };
  const agent = assemble({
    provider,
    terminal,
    place: `${cwd}, on ${process.platform}`,
    view,
    person: new Person({ view, allowsAll: true }),
    openFile: (request) =>
      save === undefined ? undefined : createSavedFile(resolve(save), { ...details, request }),
  });

  const steps = new Steps();
  process.on("SIGINT", steps.stop).on("SIGTERM", steps.stop).on("SIGHUP", steps.stop);
  try {
    showOpening(view);
    for (const text of [TASK, QUESTION]) {
      showUserMessage(view, text);
      agent.record.addUserText(text);
      if (await steps.run((signal) => work(agent, signal))) continue;
      view.endLine();
      return 130;
    }
  } finally {
    await Promise.all([agent.compactor.close(), terminal.close()]);
  }
  const { request } = agent.record;
  showEnding(view, {
    requestTokens: provider.requestTokens,
    recordTokens: countTokens(request).total,
    bills: await replayBills(request),
    save,
  });
  return 0;
}

function makeTemporaryFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "elbowroom-demo-")));
  // On exit, so that it also goes when the reader of a pipe leaves early.
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

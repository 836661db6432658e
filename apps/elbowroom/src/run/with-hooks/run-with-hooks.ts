import { unwatchFile, watchFile } from "node:fs";
import { JOURNAL_VARIABLE, readJournal } from "../../hooks/journal.js";
import type { ProxyFlags } from "../../proxy/flags.js";
import type { CodingAgent, Launcher } from "../agents/agent.js";
import { expireCheckpoints } from "../cache.js";
import { say } from "../lines.js";
import { writeScratchFile } from "../scratch.js";

/** Runs a known agent with our settings and hooks. Its calls do not pass us. */
export async function runWithHooks(
  agent: CodingAgent,
  flags: ProxyFlags,
  launch: Launcher,
): Promise<void> {
  const { whyNoHooks } = agent;
  if (whyNoHooks && !flags.observe) say(`${whyNoHooks} It runs as it would without Elbowroom.`);
  const isHooked = !flags.observe && !whyNoHooks;
  const target = isHooked ? await chooseTarget(agent, flags.target) : undefined;
  const journal = writeScratchFile("journal.jsonl", "");
  const hooked = isHooked ? agent.withHooks(target) : undefined;
  const stopShowing = agent.hidesLines ? showCompactions(journal) : undefined;
  const startedAtMs = Date.now();
  const env = hooked && { ...hooked.env, [JOURNAL_VARIABLE]: journal };
  const hurry = await launch({ ...hooked, env }).finally(stopShowing);
  if (!hurry) return;

  if (isHooked) await expireCheckpoints();
  const { describeRun } = await import("./logged-run.js");
  const run = { agent, isHooked, target, startedAtMs, journal: readJournal(journal) };
  const lines = await describeRun(run);
  if (!hurry.aborted) say(...lines);
}

export async function printHooks(agent: CodingAgent, asked: ProxyFlags["target"]): Promise<void> {
  for (const [file, text] of Object.entries(agent.hooksForGood(await chooseTarget(agent, asked)))) {
    say(`add this to ${file}:`);
    console.log(text.trimEnd());
  }
}

/** A size that the user gave the agent holds, unless `--target` names another. */
async function chooseTarget(agent: CodingAgent, asked: ProxyFlags["target"]) {
  if (typeof asked === "number") {
    if (agent.ifSizeIsSet) say(agent.ifSizeIsSet);
    return asked;
  }
  if (asked === "off" || agent.keepsOwnSize) return undefined;
  return (await import("@elbowroom/background-summarizer")).autoTarget(agent.model);
}

/** Prints each compaction's line as it comes. Gives a function that prints the last, and stops. */
function showCompactions(journal: string): () => void {
  let shown = 0;
  function show(): void {
    const lines = readJournal(journal).flatMap(({ noted }) => noted ?? []);
    for (const line of lines.slice(shown)) say(line);
    shown = lines.length;
  }
  watchFile(journal, { interval: 250 }, show);
  return () => {
    unwatchFile(journal);
    show();
  };
}

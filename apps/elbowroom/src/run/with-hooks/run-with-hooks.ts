import { existsSync, unwatchFile, watchFile } from "node:fs";
import { join } from "node:path";
import { JOURNAL_VARIABLE, readJournal } from "../../hooks/journal.js";
import { printable } from "../../printable.js";
import { cacheFolder } from "../launch/cache-folder.js";
import { endAs, StartError, startCommand } from "../launch/child.js";
import type { KnownAgent } from "../launch/known-agent.js";
import { createScratch } from "../launch/scratch.js";
import type { HookedAgent, Launch, Start } from "./agents/agent.js";
import { claude } from "./agents/claude.js";
import { codex } from "./agents/codex.js";
import { gemini } from "./agents/gemini.js";
import { opencode } from "./agents/opencode.js";
import { pi } from "./agents/pi.js";
import { qwen } from "./agents/qwen.js";

const AGENTS = { claude, codex, gemini, opencode, pi, qwen };
const WEEK_MS = 7 * 24 * 3_600_000;

export interface HookFlags {
  target?: number | "auto" | "off";
  observe?: boolean;
  printSettings?: boolean;
}

const say = (line: string): void => console.error(`elbowroom: ${printable(line)}`);

/** Runs a known agent with our settings and hooks, and ends as it did. Its calls do not pass us. */
export async function runWithHooks(
  [command = "", ...words]: string[],
  { name, argsAt }: KnownAgent,
  flags: HookFlags,
): Promise<void> {
  const agent = AGENTS[name];
  const start = { args: words.slice(argsAt), env: process.env, cwd: process.cwd() };
  const { hidesLines, leftAlone, ifSizeIsSet, ...chosen } = agent.read(start);
  const target = await chooseTarget(flags.observe || leftAlone ? "off" : flags.target, chosen);
  if (target && ifSizeIsSet) say(ifSizeIsSet);
  if (flags.printSettings) return printSettings(agent, start, target);

  const isHooked = !flags.observe && !leftAlone;
  if (leftAlone && !flags.observe) say(`${leftAlone} It runs as it would without Elbowroom.`);
  const scratch = createScratch();
  const journal = scratch.write("journal.jsonl", "");
  const launch: Launch = isHooked ? agent.launch(start, target, scratch) : { ...start, env: {} };
  const env = { ...process.env, ...launch.env, ...(isHooked && { [JOURNAL_VARIABLE]: journal }) };
  const stopShowing = hidesLines ? showCompactions(journal) : undefined;
  const startedAtMs = Date.now();
  try {
    const args = [...words.slice(0, argsAt), ...launch.args];
    const { ended, hurried } = await startCommand(command, args, env);
    const ending = await ended;
    stopShowing?.();
    launch.finish?.();
    endAs(ending);
    if (isHooked) await expireCheckpoints();
    const { describeRun } = await import("./closing-lines.js");
    const run = { agent, isHooked, target, startedAtMs, journal: readJournal(journal) };
    for (const line of (await Promise.race([describeRun(run), hurried])) ?? []) console.error(line);
  } catch (error) {
    stopShowing?.();
    if (!(error instanceof StartError)) throw error;
    say(error.message);
    process.exitCode = error.exitCode;
  }
}

/** A size that the user gave the agent holds, unless `--target` names another. */
async function chooseTarget(
  target: HookFlags["target"],
  { model, keepsOwnSize }: { model: string | undefined; keepsOwnSize: boolean },
): Promise<number | undefined> {
  if (typeof target === "number") return target;
  if (target === "off" || keepsOwnSize) return undefined;
  return (await import("@elbowroom/background-summarizer")).autoTarget(model);
}

/** Opening the store deletes what runs through the proxy left there more than a week ago. */
async function expireCheckpoints(): Promise<void> {
  const directory = join(cacheFolder(), "checkpoints");
  if (!existsSync(directory)) return;
  const { fileStore } = await import("@elbowroom/background-summarizer/file-store");
  fileStore({ directory, ttlMs: WEEK_MS });
}

function printSettings(agent: HookedAgent, start: Start, target: number | undefined): void {
  for (const [file, text] of Object.entries(agent.settings(start, target))) {
    say(`add this to ${file}:`);
    console.log(text.trimEnd());
  }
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

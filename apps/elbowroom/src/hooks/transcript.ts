import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type AgentLog, readLog, toLogs } from "@elbowroom/logs";
import type { HookInput } from "./protocol.js";

/** The log of the agent or subagent that called the hook. At a first prompt there is none yet. */
export async function readTranscript(input: HookInput): Promise<AgentLog | undefined> {
  if (input.records) {
    const records = input.records.map((value, at) => ({ value, line: at + 1 }));
    return (await toLogs({ records, badLines: [] })).at(-1);
  }
  const { transcript_path: given, agent_id: subagent } = input;
  const path = given && subagent ? findSubagent(given, subagent) : given;
  return path && existsSync(path) && statSync(path).size > 0 ? readLog(path) : undefined;
}

function findSubagent(given: string, id: string): string | undefined {
  const isOwn = (path: string) => path.endsWith(`-${id}.jsonl`);
  if (isOwn(given)) return given;
  const session = basename(given, ".jsonl");
  // Claude Code's place, and Qwen Code's.
  return [join(dirname(given), session, "subagents"), join(given, "../../subagents", session)]
    .filter(existsSync)
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
    )
    .find(isOwn);
}

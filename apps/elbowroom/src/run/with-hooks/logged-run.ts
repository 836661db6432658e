import { realpathSync } from "node:fs";
import { AGENTS, type AgentLog, findLogs, findUnloggedCalls, readLogs } from "@elbowroom/logs";
import { formatCount, plural } from "../../format.js";
import type { JournalEntry } from "../../hooks/journal.js";
import type { CodingAgent } from "../agents/agent.js";
import { describeCalls } from "../lines.js";

/** A run that has ended. */
interface LoggedRun {
  agent: CodingAgent;
  isHooked: boolean;
  target: number | undefined;
  startedAtMs: number;
  journal: JournalEntry[];
}

/** What the agent's own logs say of a run. What it would have cost without us, they cannot say. */
export async function describeRun(run: LoggedRun): Promise<string[]> {
  const { agent, isHooked, target, startedAtMs, journal } = run;
  const { label } = AGENTS[agent.log];
  const failures = new Set(journal.flatMap(({ failure }) => failure ?? []));
  const warnings = [...failures].map((failure) => `A hook failed: ${failure}`);
  const logs = await readOwnLogs(run, warnings);
  const isNew = ({ atMs = 0 }: { atMs?: number | undefined }) => atMs >= startedAtMs;
  const logged = logs.flatMap((log) => [
    // Qwen Code logs a subagent's calls in its parent's file too.
    ...(log.agent === "qwen-code" && log.parentId ? [] : log.calls),
    ...findUnloggedCalls(
      log,
      logs.filter(({ parentId }) => parentId && parentId === log.id),
    ),
  ]);
  // A fork's log repeats calls of its parent's.
  const byId = new Map(logged.map((call) => [call.id ?? call, call]));
  const calls = [...byId.values()].filter(isNew);
  const compactions = logs.flatMap((log) => log.compactions).filter(isNew).length;
  if (calls.length === 0) return [`${label}'s logs show no request in this run.`, ...warnings];
  if (isHooked && journal.length === 0) {
    warnings.push(`Our hooks did not run, so no notes were added. ${agent.ifHooksDidNotRun}`);
  }

  const lookUps = journal.filter(({ lookedUp }) => lookedUp).length;
  const size = target ? ` at a size of ${formatCount(target)} tokens` : "";
  const counts = [
    plural(calls.length, "request"),
    plural(compactions, "compaction") + size,
    ...(lookUps > 0 ? [plural(lookUps, "look-up")] : []),
    ...(isHooked ? [] : ["nothing was changed"]),
  ];
  const logsSummaries = agent.log === "pi" || calls.some(({ purpose }) => purpose === "summary");
  const gap = compactions > 0 && !logsSummaries ? ", which leaves out its summaries" : "";
  const { amount, remarks } = await describeCalls(calls);
  const billed = `Billed: ${amount} (${[`by ${label}'s log${gap}`, ...remarks].join("; ")})`;
  return [`${counts.join("; ")}.`, billed, ...warnings];
}

/** The conversations that hooks ran for, or else those of this folder, and their subagents'. */
async function readOwnLogs({ agent, startedAtMs, journal }: LoggedRun, warnings: string[]) {
  const paths = journal.flatMap(({ transcript }) => transcript ?? []);
  const changed = [...findLogs({ agent: agent.log }), ...findLogs({ paths })]
    .filter(({ changedAtMs }) => changedAtMs >= startedAtMs)
    .map(({ path }) => realpathSync(path));
  const logs: AgentLog[] = [];
  for (const path of new Set(changed)) {
    try {
      for await (const log of readLogs(path)) logs.push(log);
    } catch (error) {
      if (paths.includes(path)) warnings.push(`${path}: ${Object(error).message}`);
    }
  }
  const sessions = new Set(journal.flatMap(({ session }) => session ?? []));
  const isOwn = (log: AgentLog): boolean =>
    (sessions.size > 0 ? sessions.has(log.id ?? "") : log.cwd === process.cwd()) ||
    logs.some(
      (parent) => log.parentId && parent.id === log.parentId && parent !== log && isOwn(parent),
    );
  return logs.filter(isOwn);
}

import { realpathSync } from "node:fs";
import {
  AGENTS,
  type AgentLog,
  findLogs,
  findUnloggedCalls,
  type ModelCall,
  readLogs,
} from "@elbowroom/logs";
import { addUpCalls } from "../../cost/totals.js";
import { formatCount, formatUsd, plural } from "../../format.js";
import type { JournalEntry } from "../../hooks/journal.js";
import { printable } from "../../printable.js";
import type { HookedAgent } from "./agents/agent.js";

/** A run that has ended. */
export interface Run {
  agent: HookedAgent;
  isHooked: boolean;
  target: number | undefined;
  startedAtMs: number;
  journal: JournalEntry[];
}

/** What the agent's own logs say of a run. What it would have cost without us, they cannot say. */
export async function describeRun(run: Run): Promise<string[]> {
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
  if (isHooked && journal.length === 0 && calls.length > 0) {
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
  const lacksSummaries = compactions > 0 && agent.log !== "pi" && !calls.some(isSummary);
  const lines =
    calls.length > 0
      ? [`${counts.join("; ")}.`, describeBill(calls, label, lacksSummaries)]
      : [`${label}'s logs show no request in this run.`];
  return [...lines, ...warnings].map((line, at) => (at ? "  " : "elbowroom: ") + printable(line));
}

const isSummary = ({ purpose }: ModelCall): boolean => purpose === "summary";

/** The conversations that hooks ran for, or else those of this folder, and their subagents'. */
async function readOwnLogs({ agent, startedAtMs, journal }: Run, warnings: string[]) {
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

function describeBill(calls: ModelCall[], label: string, lacksSummaries: boolean): string {
  const { tokens, usd, guessed, unpriced } = addUpCalls(calls);
  const input = tokens.input + tokens.cacheRead + tokens.cacheWrite;
  const share = Math.round((100 * tokens.cacheRead) / (input || 1));
  const used = `${formatCount(input)} tokens in, ${share}% cached, and ${formatCount(tokens.output)} out`;
  const remarks = [
    `by ${label}'s log${lacksSummaries ? ", which leaves out its summaries" : ""}`,
    ...(usd === null ? [] : ["at list prices"]),
    ...guessed.map(({ model, pricedAs }) => `${model} priced as ${pricedAs}`),
    ...unpriced.map((model) => `no price for ${model}`),
  ];
  return `Billed: ${usd === null ? "" : `${formatUsd(usd)} for `}${used} (${remarks.join("; ")})`;
}

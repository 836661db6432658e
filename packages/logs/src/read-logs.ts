import { claudeCode } from "./agents/claude-code.js";
import { codex } from "./agents/codex.js";
import { fieldsOf } from "./agents/fields.js";
import { geminiCli } from "./agents/gemini-cli.js";
import { opencode } from "./agents/opencode.js";
import { pi } from "./agents/pi.js";
import { qwenCode } from "./agents/qwen-code.js";
import type { LogReader } from "./agents/reader.js";
import { AGENTS, type AgentLog } from "./log.js";
import type { JsonRecord, Records } from "./records/parse-records.js";
import type { Source } from "./records/read-bytes.js";
import { readRecords } from "./records/read-records.js";
import { UnreadableError } from "./unreadable-error.js";

// Qwen Code's records would pass for Claude Code's, so it is asked first.
const READERS = [qwenCode, claudeCode, codex, pi, geminiCli, opencode];
const MAX_LINES_NAMED = 5;

/** Reads an agent's log. Of several that were joined in one file, it gives the last. */
export async function readLog(source: Source): Promise<AgentLog> {
  return (await readLogs(source)).at(-1) as AgentLog;
}

/** Reads each of the logs in a source, such as the output of `cat`. */
export async function readLogs(source: Source): Promise<AgentLog[]> {
  const found = await readRecords(source);
  const logs = toLogs(found);
  if (logs.length > 0) return logs;
  const names = Object.values(AGENTS).map(({ label }) => label);
  const unknown = `is no log that we know. We read those of ${names.join(", ")}.`;
  throw new UnreadableError(found.badLines[0]?.explain().message ?? unknown);
}

/** The logs among some records. There are none if no agent that we know wrote them. */
export function toLogs({ records, badLines }: Records): AgentLog[] {
  const sessions = splitSessions(records);
  return sessions.map(({ reader, records: own }, at) => {
    const from = at === 0 ? 0 : (own[0]?.line ?? 0);
    const to = sessions[at + 1]?.records[0]?.line ?? Number.POSITIVE_INFINITY;
    const skipped = badLines.map(({ line }) => line).filter((line) => line >= from && line < to);
    const { agent } = reader;
    return { agent, ...AGENTS[agent], ...reader.read(own), warnings: describeSkipped(skipped) };
  });
}

function splitSessions(records: readonly JsonRecord[]) {
  const sessions: { reader: LogReader; records: JsonRecord[] }[] = [];
  // Records that could be any agent's belong to the log that they stand in.
  const opening: JsonRecord[] = [];
  for (const record of records) {
    const fields = fieldsOf(record.value);
    const current = sessions.at(-1);
    const reader = READERS.find(({ recognizes }) => recognizes(fields));
    if (reader && (reader !== current?.reader || reader.startsAnother(fields, current.records))) {
      sessions.push({ reader, records: [...opening.splice(0), record] });
    } else (current?.records ?? opening).push(record);
  }
  return sessions;
}

function describeSkipped(lines: readonly number[]): string[] {
  if (lines.length <= 1) return lines.map((line) => `line ${line} is damaged, and was skipped.`);
  const more = lines.length > MAX_LINES_NAMED ? ` and ${lines.length - MAX_LINES_NAMED} more` : "";
  return [
    `lines ${lines.slice(0, MAX_LINES_NAMED).join(", ")}${more} are damaged, and were skipped.`,
  ];
}

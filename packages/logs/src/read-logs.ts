import { closeSync, openSync, readSync, statSync } from "node:fs";
import { claudeCode } from "./agents/claude-code.js";
import { codex } from "./agents/codex.js";
import { withPast } from "./agents/codex-forks.js";
import { fieldsOf } from "./agents/fields.js";
import { geminiCli } from "./agents/gemini-cli.js";
import { opencode } from "./agents/opencode.js";
import { exportSessions, type StoreQuery } from "./agents/opencode-store.js";
import { pi } from "./agents/pi.js";
import { qwenCode } from "./agents/qwen-code.js";
import type { LogLine, LogReader } from "./agents/reader.js";
import { AGENTS, type AgentLog, type LogUsage } from "./log.js";
import { parseRecords, type Records } from "./records/parse-records.js";
import { readBytes, type Source } from "./records/read-bytes.js";
import { UnreadableError } from "./unreadable-error.js";

// Qwen Code's records would pass for Claude Code's, so it is asked first.
const READERS = [qwenCode, claudeCode, codex, pi, geminiCli, opencode];
const BULK = READERS.flatMap(({ bulk = [] }) => bulk);
const MAX_LINES_NAMED = 5;

/** One log's share of a file. */
interface Session {
  reader: LogReader;
  lines: LogLine[];
  warnings: string[];
}

export interface ReadLogOptions {
  /** Only the conversations that have this id, or one of these. */
  id?: string | readonly string[] | undefined;
}

/** Reads an agent's log. Of several in one file, it gives the last. */
export async function readLog(source: Source, options?: ReadLogOptions): Promise<AgentLog> {
  let last: AgentLog | undefined;
  for await (const log of readLogs(source, options)) last = log;
  if (!last) throw new UnreadableError("holds no such conversation.");
  return last;
}

/** Reads each of the logs in a source, such as the output of `cat` or opencode's store. */
export async function* readLogs(
  source: Source,
  { id }: ReadLogOptions = {},
): AsyncGenerator<AgentLog> {
  const ids = id === undefined ? undefined : new Set<unknown>([id].flat());
  for await (const session of findSessions(source, { ids, isUsageOnly: false })) {
    const log = await toLog(session, pathOf(source));
    if (!ids || ids.has(log.id)) yield log;
  }
}

/** What each of the logs in a source was billed for. It is several times as quick as `readLogs`. */
export async function readUsage(source: Source): Promise<LogUsage[]> {
  const found: LogUsage[] = [];
  for await (const { reader, lines, warnings } of findSessions(source, { isUsageOnly: true })) {
    const { id, parentId, cwd, model, calls, ownTotals, notes } =
      reader.readUsage?.(lines) ?? reader.read(lines, pathOf(source));
    const { agent } = reader;
    const { label } = AGENTS[agent];
    found.push({ agent, label, id, parentId, cwd, model, calls, ownTotals, notes, warnings });
  }
  return found;
}

/** The logs among some records, which are none if no agent that we know wrote them. */
export function toLogs(found: Records, path?: string): Promise<AgentLog[]> {
  return Promise.all(splitSessions(found).map((session) => toLog(session, path)));
}

async function toLog({ reader, lines, warnings }: Session, path?: string): Promise<AgentLog> {
  const { agent } = reader;
  const whole = reader === codex && path ? await withPast(lines, path) : lines;
  return { agent, ...AGENTS[agent], ...reader.read(whole, path), warnings };
}

async function* findSessions(source: Source, query: StoreQuery): AsyncGenerator<Session> {
  if (typeof source === "string" && isDatabase(source)) {
    for await (const fields of exportSessions(source, query)) {
      yield { reader: opencode, lines: [{ fields, line: 1 }], warnings: [] };
    }
    return;
  }
  const bytes = await readBytes(source);
  // `cat` puts two records on one line where a file lacks its last newline.
  const canSkim = query.isUsageOnly && !bytes.includes('}{"');
  const found = parseRecords(bytes, canSkim ? BULK : []);
  const sessions = splitSessions(found);
  yield* sessions;
  if (sessions.length > 0) return;
  const names = Object.values(AGENTS).map(({ label }) => label);
  const unknown = `is no log that we know. We read those of ${names.join(", ")}.`;
  throw new UnreadableError(found.badLines[0]?.message ?? unknown);
}

function pathOf(source: Source): string | undefined {
  return typeof source === "string" ? source : undefined;
}

function isDatabase(path: string): boolean {
  try {
    if (!statSync(path).isFile()) return false;
    const [file, start] = [openSync(path, "r"), Buffer.alloc(6)];
    readSync(file, start);
    closeSync(file);
    return start.toString() === "SQLite";
  } catch {
    // Reading it will say what is wrong.
    return false;
  }
}

function splitSessions({ records, badLines }: Records): Session[] {
  const sessions: Omit<Session, "warnings">[] = [];
  // Records that could be any agent's belong to the log that they stand in.
  const opening: LogLine[] = [];
  let sessionId: unknown;
  for (const { value, line } of records) {
    const fields = fieldsOf(value);
    const current = sessions.at(-1);
    // Agents add new kinds of record, and one may look like another agent's.
    const isSameSession = fields.sessionId !== undefined && fields.sessionId === sessionId;
    const candidates = current && isSameSession ? [current.reader] : READERS;
    const reader = candidates.find(({ recognizes }) => recognizes(fields));
    if (reader) sessionId = fields.sessionId;
    if (reader && (reader !== current?.reader || reader.startsAnother(fields, current.lines))) {
      sessions.push({ reader, lines: [...opening.splice(0), { fields, line }] });
    } else (current?.lines ?? opening).push({ fields, line });
  }
  const starts = sessions.map((session, at) => (at === 0 ? 0 : (session.lines[0]?.line ?? 0)));
  const lines = badLines.map(({ line }) => line);
  return sessions.map((session, at) => {
    const [from = 0, to = Infinity] = starts.slice(at, at + 2);
    return { ...session, warnings: describeSkipped(lines.filter((n) => n >= from && n < to)) };
  });
}

function describeSkipped(lines: readonly number[]): string[] {
  if (lines.length <= 1) return lines.map((line) => `line ${line} is damaged, and was skipped.`);
  const more = lines.length > MAX_LINES_NAMED ? ` and ${lines.length - MAX_LINES_NAMED} more` : "";
  return [
    `lines ${lines.slice(0, MAX_LINES_NAMED).join(", ")}${more} are damaged, and were skipped.`,
  ];
}

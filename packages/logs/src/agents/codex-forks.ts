import { existsSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { readRecords } from "../records/parse-records.js";
import { type Fields, fieldsOf, textOf, timeOf } from "./fields.js";
import type { LogLine } from "./reader.js";

/** A copy is written in one go, far quicker than any model answers. */
const COPY_GAP_MS = 500;

/** The thread that started a subagent's. */
export function parentOf(header: Fields): string | undefined {
  const spawn = fieldsOf(fieldsOf(fieldsOf(header.source).subagent).thread_spawn);
  return textOf(header.parent_thread_id ?? spawn.parent_thread_id);
}

/** Whether a header is one of a log's own, which may repeat its first or copy an ancestor's. */
export function continuesLog(record: Fields, earlier: readonly LogLine[]): boolean {
  const { id } = fieldsOf(record.payload);
  const last = earlier.at(-1)?.fields ?? {};
  const headers = earlier.map(headerOf);
  const isAncestor = headers.some((one) => [one.forked_from_id, parentOf(one)].includes(id));
  const gapMs = (timeOf(record.timestamp) ?? 0) - (timeOf(last.timestamp) ?? 0);
  if (last.type === "session_meta") return isAncestor || Math.abs(gapMs) < COPY_GAP_MS;
  return gapMs >= 0 && (isAncestor || headers.some((one) => one.id === id));
}

/** How many of a fork's first records are its parent's past, copied with the time of the fork. */
export function countCopied(lines: readonly LogLine[]): number {
  const header = headerOf(lines[0]);
  const next = headerOf(lines[1]).id;
  const isCopy = next ? next !== header.id : header.forked_from_id && !header.history_base;
  // A subagent may or may not be given its parent's past, and only the turns' ids can tell.
  if (!isCopy && !parentOf(header)) return 0;
  const forkedAtMs = timeInId(header.id);
  let latestMs = timeOf(lines[0]?.fields.timestamp) ?? Number.NaN;
  let isOldTurn = false;
  for (const [at, { fields }] of lines.entries()) {
    const turnAtMs = timeInId(fieldsOf(fields.payload).turn_id);
    const atMs = timeOf(fields.timestamp) ?? Number.NaN;
    if (forkedAtMs && turnAtMs) {
      if (turnAtMs >= forkedAtMs) return isCopy || isOldTurn ? at : 0;
      isOldTurn = true;
    } else if (!isOldTurn && !(atMs - latestMs <= COPY_GAP_MS)) return isCopy ? at : 0;
    latestMs = Math.max(latestMs, atMs);
  }
  return isCopy || isOldTurn ? lines.length : 0;
}

/** A newer fork only points at its past. This puts that in, from the logs that are near `path`. */
export async function withPast(
  lines: readonly LogLine[],
  path: string,
  seen: readonly unknown[] = [],
): Promise<readonly LogLine[]> {
  const [first, ...rest] = lines;
  const { thread_id: id, end_ordinal_exclusive: end } = fieldsOf(headerOf(first).history_base);
  if (!first || !textOf(id) || seen.includes(id)) return lines;
  const parent = await readNear(path, `${id}.jsonl`).catch(() => undefined);
  if (!parent) return lines;
  const parents = parent.records.map(({ value }) => ({
    fields: fieldsOf(value),
    line: first.line,
  }));
  const past = await withPast(parents, parent.path, [...seen, id]);
  const isBefore = ({ fields }: LogLine, at: number) => Number(fields.ordinal ?? at) < Number(end);
  return [first, ...past.filter(isBefore), ...rest];
}

async function readNear(path: string, name: string) {
  const home = /^(.*)[\\/](?:archived_)?sessions[\\/]/.exec(resolve(path))?.[1];
  const paths = home ? [join(home, "sessions"), join(home, "archived_sessions")] : [dirname(path)];
  for (const folder of paths.filter(existsSync)) {
    const names = readdirSync(folder, { recursive: Boolean(home), encoding: "utf8" });
    const found = names.find((one) => one.includes(name));
    if (found) return { path: join(folder, found), ...(await readRecords(join(folder, found))) };
  }
  return undefined;
}

function headerOf(node: LogLine | undefined): Fields {
  return node?.fields.type === "session_meta" ? fieldsOf(node.fields.payload) : {};
}

/** Codex's ids are version 7 UUIDs, which start with the time that they were made. */
function timeInId(id: unknown): number | undefined {
  const [, high, low] = /^([\da-f]{8})-([\da-f]{4})-7/.exec(textOf(id) ?? "") ?? [];
  return high ? Number.parseInt(high + low, 16) : undefined;
}

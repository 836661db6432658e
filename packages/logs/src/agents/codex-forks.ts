import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { JsonRecord } from "../records/parse-records.js";
import { readRecords } from "../records/read-records.js";
import { type Fields, fieldsOf, textOf, timeOf } from "./fields.js";

/** A copy is written in one go, far quicker than any model answers. */
const COPY_GAP_MS = 500;

/** The thread that started a subagent's. */
export function parentOf(header: Fields): string | undefined {
  const spawn = fieldsOf(fieldsOf(fieldsOf(header.source).subagent).thread_spawn);
  return textOf(header.parent_thread_id ?? spawn.parent_thread_id);
}

/** Whether a header is one of a log's own, which may repeat its first or copy an ancestor's. */
export function continuesLog(record: Fields, earlier: readonly JsonRecord[]): boolean {
  const { id } = fieldsOf(record.payload);
  const last = fieldsOf(earlier.at(-1)?.value);
  const headers = earlier.map(({ value }) => headerOf(value));
  const isAncestor = headers.some((one) => [one.forked_from_id, parentOf(one)].includes(id));
  const gapMs = (timeOf(record.timestamp) ?? 0) - (timeOf(last.timestamp) ?? 0);
  if (last.type === "session_meta") return isAncestor || Math.abs(gapMs) < COPY_GAP_MS;
  return gapMs >= 0 && (isAncestor || headers.some((one) => one.id === id));
}

/** How many of a fork's first records are its parent's past, copied with the time of the fork. */
export function countCopied(records: readonly JsonRecord[]): number {
  const header = headerOf(records[0]?.value);
  const next = headerOf(records[1]?.value).id;
  const isCopy = next ? next !== header.id : header.forked_from_id && !header.history_base;
  // A subagent may or may not be given its parent's past, and only the turns' ids can tell.
  if (!isCopy && !parentOf(header)) return 0;
  const forkedAtMs = timeInId(header.id);
  let latestMs = timeOf(fieldsOf(records[0]?.value).timestamp) ?? Number.NaN;
  let isOldTurn = false;
  for (const [at, { value }] of records.entries()) {
    const { timestamp, payload } = fieldsOf(value);
    const turnAtMs = timeInId(fieldsOf(payload).turn_id);
    const atMs = timeOf(timestamp) ?? Number.NaN;
    if (forkedAtMs && turnAtMs) {
      if (turnAtMs >= forkedAtMs) return isCopy || isOldTurn ? at : 0;
      isOldTurn = true;
    } else if (!isOldTurn && !(atMs - latestMs <= COPY_GAP_MS)) return isCopy ? at : 0;
    latestMs = Math.max(latestMs, atMs);
  }
  return isCopy || isOldTurn ? records.length : 0;
}

/** A newer fork only points at its past. This puts that in, from the logs that are near `path`. */
export async function withPast(
  records: readonly JsonRecord[],
  path: string,
  seen: readonly unknown[] = [],
): Promise<readonly JsonRecord[]> {
  const [first, ...rest] = records;
  const { thread_id: id, end_ordinal_exclusive: end } = fieldsOf(
    headerOf(first?.value).history_base,
  );
  const parentPath = textOf(id) && !seen.includes(id) && findNear(path, `${id}.jsonl`);
  const parent = parentPath && (await readRecords(parentPath).catch(() => undefined));
  if (!first || !parent) return records;
  const past = (await withPast(parent.records, parentPath, [...seen, id]))
    .filter(({ value }, at) => Number(fieldsOf(value).ordinal ?? at) < Number(end))
    .map(({ value }) => ({ value, line: first.line }));
  return [first, ...past, ...rest];
}

function findNear(path: string, name: string): string | undefined {
  const home = /^(.*)[\\/](?:archived_)?sessions[\\/]/.exec(resolve(path))?.[1];
  for (const folder of home ? ["sessions", "archived_sessions"] : [""]) {
    const root = join(home ?? dirname(path), folder);
    try {
      const found = readdirSync(root, { recursive: Boolean(home), encoding: "utf8" }).find((one) =>
        one.includes(name),
      );
      if (found) return join(root, found);
    } catch {
      // Nothing has been archived.
    }
  }
  return undefined;
}

function headerOf(record: unknown): Fields {
  const { type, payload } = fieldsOf(record);
  return type === "session_meta" ? fieldsOf(payload) : {};
}

/** Codex's ids are version 7 UUIDs, which start with the time that they were made. */
function timeInId(id: unknown): number | undefined {
  const [, high, low] = /^([\da-f]{8})-([\da-f]{4})-7/.exec(textOf(id) ?? "") ?? [];
  return high ? Number.parseInt(high + low, 16) : undefined;
}

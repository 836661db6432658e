import { isUtf8 } from "node:buffer";
import type { JsonRecord, Records } from "./parse-records.js";

/** Enough to reach past the fields that open a record. */
const HEAD_BYTES = 700;
/** This many characters cannot pass the limit on values. */
const MAX_KEPT_CHARS = 40_000_000;
const [NEWLINE, CLOSING_BRACE] = [0x0a, 0x7d];

/** A part of a line that says nothing of usage. With only a `start`, it is the whole line. */
export interface Bulk {
  /** Matches the line up to where the part starts. */
  start: RegExp;
  /** The part ends where this last stands. A line that lacks it is kept whole. */
  end?: string;
  /** The part runs to the end of the line, and this takes its place. */
  closing?: string;
  /** A line that holds this is kept whole. */
  unless?: string;
}

/**
 * Parses JSON Lines without their bulk, which is most of a log. It gives nothing for a file that
 * is anything else, or is damaged, and leaves that to the parser that can say what is wrong.
 */
export function skimLines(bytes: Buffer, bulk: readonly Bulk[]): Records | undefined {
  // `cat` puts two records on one line where a file lacks its last newline.
  if (!isUtf8(bytes) || bytes.includes('}{"')) return undefined;
  const records: JsonRecord[] = [];
  for (let start = 0, end = 0, line = 1, kept = 0; start < bytes.length; start = end + 1, line++) {
    end = bytes.indexOf(NEWLINE, start);
    if (end < 0 || bytes[end - 1] !== CLOSING_BRACE) return undefined;
    const text = withoutBulk(bytes, start, end, bulk);
    kept += text.length;
    if (kept > MAX_KEPT_CHARS) return undefined;
    try {
      if (text) records.push({ value: JSON.parse(text), line });
    } catch {
      return undefined;
    }
  }
  return records.length > 0 ? { records, badLines: [] } : undefined;
}

function withoutBulk(bytes: Buffer, from: number, to: number, bulk: readonly Bulk[]): string {
  const head = bytes.toString("latin1", from, Math.min(to, from + HEAD_BYTES));
  for (const { start, end, closing, unless } of bulk) {
    const length = start.exec(head)?.[0].length;
    if (length === undefined) continue;
    if (unless && bytes.subarray(from, to).includes(unless)) break;
    if (!end) return closing ? bytes.toString("utf8", from, from + length) + closing : "";
    const endAt = bytes.subarray(from, to).lastIndexOf(end);
    if (endAt < length) break;
    return bytes.toString("utf8", from, from + length) + bytes.toString("utf8", from + endAt, to);
  }
  return bytes.toString("utf8", from, to);
}

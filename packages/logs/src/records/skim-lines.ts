import { isUtf8 } from "node:buffer";
import type { JsonRecord, Records } from "./parse-records.js";

/** Enough to reach past the fields that open a record. */
const HEAD_BYTES = 700;
/** This many bytes cannot pass the limit on values. */
const MAX_KEPT_BYTES = 40_000_000;
const [NEWLINE, CLOSING_BRACE] = [0x0a, 0x7d];

/**
 * Parses the lines that are not `isBulk`, which is told by how they start. It gives nothing for any
 * file but sound JSON Lines, and leaves that to the parser that can say what is wrong.
 */
export function skimLines(
  bytes: Buffer,
  isBulk: (head: string, line: () => Buffer) => boolean,
): Records | undefined {
  if (!isUtf8(bytes)) return undefined;
  const records: JsonRecord[] = [];
  for (let start = 0, end = 0, line = 1, kept = 0; start < bytes.length; start = end + 1, line++) {
    end = bytes.indexOf(NEWLINE, start);
    if (end < 0 || bytes[end - 1] !== CLOSING_BRACE) return undefined;
    const head =
      end - start > HEAD_BYTES ? bytes.toString("latin1", start, start + HEAD_BYTES) : "";
    if (head && isBulk(head, () => bytes.subarray(start, end))) continue;
    kept += end - start;
    if (kept > MAX_KEPT_BYTES) return undefined;
    try {
      records.push({ value: JSON.parse(bytes.toString("utf8", start, end)), line });
    } catch {
      return undefined;
    }
  }
  return records.length > 0 ? { records, badLines: [] } : undefined;
}

import { isUtf8 } from "node:buffer";
import { UnreadableError } from "../unreadable-error.js";
import { type Bulk, withoutBulk } from "./bulk.js";
import { readBytes, type Source } from "./read-bytes.js";
import { type JsonFault, LINE_BREAK, MAX_DEPTH, MAX_VALUES, scanValue } from "./scan-value.js";

/** Past this many, the file is something else than JSON with a few torn lines. */
const MAX_BAD_LINES = 10_000;
/** A larger value is held to the limits before it is parsed, not after. */
const MAX_UNSCANNED_BYTES = 8_000_000;
const [LF, CR] = [0x0a, 0x0d];
// `cat` leaves a byte-order mark at each join, a crash leaves zeros, and DOS tools a Ctrl-Z.
const BLANKS = new Set(Buffer.from(" \t\r\n\ufeff\0\x1a"));
const NEXT_RECORD = /(?<=[\r\n])[\0\xef\xbb\xbf]*\{|$/;

/** A top-level JSON value, and the line that it starts on. */
export interface JsonRecord {
  value: unknown;
  line: number;
}

/** Where a value should have started, and none could be read. */
export interface BadLine extends JsonFault {
  line: number;
}

/** What a file of JSON holds. */
export interface Records {
  records: JsonRecord[];
  badLines: BadLine[];
}

/** The JSON values in a source. It throws if there are none. `parse` stands in for `JSON.parse`. */
export async function readRecords(
  source: Source,
  parse?: (json: string) => unknown,
): Promise<Records> {
  return parseRecords(await readBytes(source), [], parse);
}

/** Parses JSON values in a row, however they are laid out. After a bad one, it takes up the next. */
export function parseRecords(
  bytes: Buffer,
  bulk: readonly Bulk[],
  parse: (json: string) => unknown = JSON.parse,
): Records {
  const found: Records = { records: [], badLines: [] };
  let [offset, line, lineEnd, valuesLeft] = [0, 1, 0, MAX_VALUES];
  // A skim hands no value on, so depth does no harm, and a small file cannot hold too many.
  const isWalked = bulk.length === 0 || bytes.length > 2 * MAX_VALUES;
  /** A character for each byte, so that an offset in one is an offset in the other. */
  let text: string | undefined;

  /** Takes the bytes up to `end`, if they are one value within the limits. */
  function take(end: number, skipped: readonly Bulk[] = []): boolean {
    const piece = bytes.subarray(offset, end);
    const json = withoutBulk(piece, skipped);
    if (json) {
      if (json.includes("\ufffd") && !isUtf8(piece)) return false;
      const value = attempt(parse, json);
      const count = isWalked ? countValues(value) : 0;
      if (value === undefined || count > valuesLeft) return false;
      valuesLeft -= count;
      found.records.push({ value, line });
    }
    offset = end;
    return true;
  }

  /** Most files have a value to a line, or are one value. */
  function takeQuickly(): boolean {
    if (offset < lineEnd) return false;
    const isFirst = lineEnd === 0;
    lineEnd = bytes.indexOf(LF, offset);
    if (lineEnd < 0) lineEnd = bytes.length;
    if (lineEnd - offset < MAX_UNSCANNED_BYTES && take(lineEnd, bulk)) return true;
    return isFirst && bytes.length < MAX_UNSCANNED_BYTES && take(bytes.length);
  }

  function takeOrSkip(rest: string): void {
    const start = offset;
    const scanned = scanValue(rest, line, valuesLeft);
    if (typeof scanned !== "number" || !take(start + scanned)) {
      const fault =
        typeof scanned === "number"
          ? notText(bytes.subarray(start, start + scanned), line)
          : scanned;
      if (found.badLines.push({ line, ...fault }) > MAX_BAD_LINES) refuse(found);
      offset += rest.search(NEXT_RECORD);
    }
    line += rest.slice(0, offset - start).split(LINE_BREAK).length - 1;
  }

  while (offset < bytes.length) {
    const byte = bytes[offset] as number;
    if (BLANKS.has(byte)) {
      if (byte === LF || (byte === CR && bytes[offset + 1] !== LF)) line++;
      offset++;
    } else if (!takeQuickly()) {
      text ??= bytes.toString("latin1");
      takeOrSkip(text.slice(offset));
    }
  }
  return found.records.length > 0 ? found : refuse(found);
}

function attempt(parse: (json: string) => unknown, text: string): unknown {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

/** One that is too deep counts as infinitely many. */
function countValues(value: unknown, depth = 0): number {
  if (typeof value !== "object" || value === null) return 1;
  if (depth === MAX_DEPTH) return Infinity;
  let count = 1;
  for (const key in value) count += countValues(value[key as keyof object], depth + 1);
  return count;
}

function notText(bytes: Buffer, firstLine: number): JsonFault {
  const lines = bytes.toString().split(LINE_BREAK);
  const line = firstLine + lines.findIndex((one) => one.includes("\ufffd"));
  const message = `line ${line}: not UTF-8 or UTF-16 text. Save the file as UTF-8.`;
  return { message, isCutShort: false };
}

function refuse({ badLines: [first] }: Records): never {
  throw new UnreadableError(first?.message ?? "is empty.");
}

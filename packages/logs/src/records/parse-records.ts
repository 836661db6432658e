import { isUtf8 } from "node:buffer";
import { UnreadableError } from "../unreadable-error.js";
import { findJsonFault } from "./json-fault.js";
import { JsonScanner } from "./json-scanner.js";

/** Past this many, the file is something else than JSON with a few torn lines. */
const MAX_BAD_LINES = 10_000;

/** A top-level JSON value, and the line that it starts on. */
export interface JsonRecord {
  value: unknown;
  line: number;
}

/** Where a value should have started, and none could be read. */
export interface BadLine {
  line: number;
  /** The place and the cause. `isCutShort` means that it is sound until the file ends. */
  explain(): { message: string; isCutShort: boolean };
}

/** What a file of JSON holds. */
export interface Records {
  records: JsonRecord[];
  badLines: BadLine[];
}

/** Parses JSON values in a row, however they are laid out. After a bad one, it takes up the next. */
export function parseRecords(
  bytes: Buffer,
  parse: (json: string) => unknown = JSON.parse,
): Records {
  const found: Records = { records: [], badLines: [] };
  const scanner = new JsonScanner(bytes);
  while (scanner.skipBlanks()) {
    const { offset: start, line } = scanner;
    const isClosed = scanner.skipValue();
    const piece = bytes.subarray(start, scanner.offset);
    const value = isClosed && isUtf8(piece) ? attempt(parse, piece.toString()) : undefined;
    if (value !== undefined) found.records.push({ value, line });
    else {
      const explain = () => explainFault(isClosed ? piece : bytes.subarray(start), line, isClosed);
      if (found.badLines.push({ line, explain }) > MAX_BAD_LINES) refuse(found);
      scanner.resumeAfter(start, line);
    }
  }
  if (found.records.length === 0) refuse(found);
  return found;
}

function attempt(parse: (json: string) => unknown, text: string): unknown {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

function refuse({ badLines: [first] }: Records): never {
  throw new UnreadableError(first?.explain().message ?? "is empty.");
}

function explainFault(bytes: Buffer, firstLine: number, isClosed: boolean) {
  const text = bytes.toString();
  const isText = !isClosed || isUtf8(bytes);
  const fault = isText ? findJsonFault(text) : undefined;
  const before = text.slice(0, fault?.offset ?? text.indexOf("\ufffd")).split(/\r\n?|\n/);
  const line = `line ${firstLine + before.length - 1}`;
  const message = fault
    ? `${line}, column ${(before.at(-1)?.length ?? 0) + 1}: not valid JSON: ${fault.cause}.`
    : `${line}: not UTF-8 or UTF-16 text. Save the file as UTF-8.`;
  return { message, isCutShort: !isClosed && fault?.isCutShort === true };
}

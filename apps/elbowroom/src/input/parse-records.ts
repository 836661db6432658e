import { JsonSize } from "../json-size.js";
import { formatCount } from "../style.js";
import { UsageError } from "../usage-error.js";
import { findJsonFault } from "./json-fault.js";
import { MAX_DEPTH, MAX_VALUES } from "./limits.js";

/** A top-level JSON value, and the line that it starts on. */
export interface JsonRecord {
  value: unknown;
  line: number;
}

interface Piece {
  text: string;
  line: number;
}

/** Parses one JSON document, or JSON Lines if the first line is a whole value. */
export function parseRecords(text: string, warn: (message: string) => void): JsonRecord[] {
  const records: JsonRecord[] = [];
  const parse = createParser();
  for (const piece of filledLines(text)) {
    const value = parse(piece);
    if (value !== undefined) records.push({ value, line: piece.line });
    else if (records.length === 0) return parseDocuments(text);
    else if (piece.isLast() && findJsonFault(piece.text).isCutShort) {
      warn(`line ${piece.line} is half-written, and was skipped.`);
    } else refuse(piece);
  }
  if (records.length === 0) throw new UsageError("is empty.");
  return records;
}

// Nearly always one, but `jq '.messages[]'` prints indented objects one after another.
function parseDocuments(text: string): JsonRecord[] {
  const parse = createParser();
  const documents = /^\s*\{/.test(text) ? text.split(/(?<=\n\})(?=\s*\n\{)/) : [text];
  let line = 1;
  return documents.map((document, at) => {
    const piece = { text: document, line };
    const value = parse(piece);
    if (value === undefined) refuse(piece);
    const start = locate(piece, document.search(/\S/));
    if (at < documents.length - 1) line = locate(piece, document.length).line;
    return { value, line: start.line };
  });
}

/** Whether a parsed value has named fields. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function* filledLines(text: string): Generator<Piece & { isLast(): boolean }> {
  const lineEnd = /\r\n?|\n|$/g;
  for (let start = 0, line = 1; start < text.length; line++) {
    lineEnd.lastIndex = start;
    const end = lineEnd.exec(text)?.index ?? text.length;
    // Files joined with `cat` have a byte-order mark at each join.
    const content = text.slice(text[start] === "\ufeff" ? start + 1 : start, end);
    start = lineEnd.lastIndex;
    if (content.trim()) yield { text: content, line, isLast: () => !text.slice(end).trim() };
  }
}

/** Gives a `JSON.parse` that returns undefined for bad JSON, and holds its inputs to the limits. */
function createParser(): (piece: Piece) => unknown {
  let values = 0;
  return (piece) => {
    const { text } = piece;
    const size = new JsonSize();
    const tooDeep = size.push(text, MAX_DEPTH);
    if (tooDeep !== undefined) {
      throw new UsageError(`${place(piece, tooDeep)}: nested deeper than ${MAX_DEPTH} levels.`);
    }
    values += size.values;
    if (++values > MAX_VALUES) {
      throw new UsageError(`holds more than ${formatCount(MAX_VALUES)} JSON values.`);
    }
    try {
      return JSON.parse(text);
    } catch {
      return undefined;
    }
  };
}

function refuse(piece: Piece): never {
  const { offset, cause } = findJsonFault(piece.text);
  throw new UsageError(`${place(piece, offset)}: not valid JSON: ${cause}.`);
}

function place(piece: Piece, offset: number): string {
  const { line, column } = locate(piece, offset);
  return `line ${line}, column ${column}`;
}

function locate({ text, line }: Piece, offset: number): { line: number; column: number } {
  let lineStart = 0;
  for (const match of text.slice(0, offset).matchAll(/\r\n?|\n/g)) {
    line++;
    lineStart = match.index + match[0].length;
  }
  return { line, column: offset - lineStart + 1 };
}

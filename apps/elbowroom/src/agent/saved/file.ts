import fs from "node:fs";
import { dirname } from "node:path";
import { UsageError } from "../../usage-error.js";
import { checkHeader, readSavedConversation, SAVED_VERSION, type SavedHeader } from "./format.js";

const MAX_FILE_BYTES = 500_000_000;

/** A saved conversation on disk. A crash can damage only its last line. */
export interface SavedFile {
  path: string;
  header: SavedHeader;
  /** What had been said when it was opened, without the system prompt. */
  earlier: unknown[];
  lostLastLine: boolean;
  append(line: string): void;
}

/** The file appears with the first message, so a conversation with none leaves nothing. */
export function createSavedFile(
  path: string,
  details: Omit<SavedHeader, "elbowroom" | "version" | "createdAt">,
): SavedFile {
  if (fs.existsSync(path)) {
    throw new UsageError(`${path} already exists. Choose another name, or carry on with --resume.`);
  }
  try {
    fs.mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  } catch (error) {
    const { message } = error as Error;
    throw new UsageError(`cannot save the conversation: ${message}. Choose a place with --save.`);
  }
  const createdAt = new Date().toISOString();
  const header = {
    elbowroom: "conversation",
    version: SAVED_VERSION,
    createdAt,
    ...details,
  } as const;
  const append = appender(path, 0, 0, `${JSON.stringify(header)}\n`);
  return { path, header, earlier: [], lostLastLine: false, append };
}

export function openSavedFile(path: string): SavedFile {
  try {
    if (fs.statSync(path).size > MAX_FILE_BYTES) throw new UsageError("larger than 500 MB.");
    const bytes = fs.readFileSync(path);
    const lastStart = bytes.lastIndexOf("\n") + 1;
    const last = bytes.toString("utf8", lastStart).trim();
    const lostLastLine = last !== "" && parseJson(last) === undefined;
    const end = lostLastLine ? lastStart : bytes.length;
    const { header, request } = readSavedConversation(parseLines(bytes.toString("utf8", 0, end)));
    const earlier = request.messages.slice(header.request.messages.length);
    const append = appender(path, bytes.length, end, end > lastStart ? "\n" : "");
    return { path, header, earlier, lostLastLine, append };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new UsageError(`cannot resume ${path}: ${code === "ENOENT" ? "no such file." : message}`);
  }
}

/**
 * `size` is the file's as last seen, and `end` where the next line goes: short of that if the last
 * was half-written. `lead` must precede it: the header, or a line end that was lost.
 */
function appender(path: string, size: number, end: number, lead: string): SavedFile["append"] {
  return (line) => {
    const file = fs.openSync(path, "a", 0o600);
    try {
      if (fs.fstatSync(file).size !== size) {
        throw new Error(`${path} was changed by another program, so this one stops writing.`);
      }
      try {
        if (end < size) fs.ftruncateSync(file, end);
        fs.appendFileSync(file, `${lead}${line}\n`);
        // A call must be on record before it runs, or a power cut would make it run twice.
        fs.fdatasyncSync(file);
      } finally {
        size = fs.fstatSync(file).size;
      }
      end = size;
      lead = "";
    } finally {
      fs.closeSync(file);
    }
  };
}

function parseLines(text: string): unknown[] {
  const values: unknown[] = [];
  for (const [at, line] of text.split("\n").entries()) {
    // `trim` also takes a byte-order mark and a carriage return.
    if (!line.trim()) continue;
    const value = parseJson(line.trim());
    if (values.length === 0) checkHeader(value);
    else if (typeof value?.role !== "string") {
      throw new UsageError(
        `line ${at + 1}: ${value === undefined ? "not JSON" : "not a message"}.`,
      );
    }
    values.push(value);
  }
  return values;
}

function parseJson(text: string): { role?: unknown } | null | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

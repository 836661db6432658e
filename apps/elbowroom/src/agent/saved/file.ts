import {
  appendFileSync,
  closeSync,
  existsSync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readFileSync,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import { UsageError } from "../../usage-error.js";
import { isSavedHeader, readSavedConversation, SAVED_VERSION, type SavedHeader } from "./format.js";

const NEWLINE = 0x0a;
const MAX_FILE_BYTES = 500_000_000;

/** A saved conversation on disk. A crash can damage only its last line. */
export class SavedFile {
  readonly path: string;
  /** The file's size when this process last saw it. */
  #size: number;
  /** Where the next line goes: short of `#size` if the last line was half-written. */
  #end: number;
  /** What must precede the next line: the header, or a line end that was lost. */
  #lead: string;

  private constructor(path: string, size: number, end: number, lead: string) {
    this.path = path;
    this.#size = size;
    this.#end = end;
    this.#lead = lead;
  }

  /** The file appears with the first message, so a conversation with none leaves nothing. */
  static create(
    path: string,
    details: Omit<SavedHeader, "elbowroom" | "version" | "createdAt">,
  ): SavedFile {
    if (existsSync(path)) {
      throw new UsageError(
        `${path} already exists. Choose another name, or carry on with --resume.`,
      );
    }
    try {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    } catch (error) {
      throw new UsageError(
        `cannot save the conversation: ${(error as Error).message}. Choose a place with --save.`,
      );
    }
    const createdAt = new Date().toISOString();
    const header = { elbowroom: "conversation", version: SAVED_VERSION, createdAt, ...details };
    return new SavedFile(path, 0, 0, `${JSON.stringify(header)}\n`);
  }

  static open(path: string): Resumed {
    try {
      if (statSync(path).size > MAX_FILE_BYTES) throw new UsageError("larger than 500 MB.");
      const bytes = readFileSync(path);
      const { lines, end } = parseLines(bytes);
      const { header, request } = readSavedConversation(lines);
      return {
        file: new SavedFile(path, bytes.length, end, bytes[end - 1] === NEWLINE ? "" : "\n"),
        header,
        messages: request.messages.slice(header.request.messages.length),
        lostLastLine: end < bytes.length,
      };
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      throw new UsageError(
        `cannot resume ${path}: ${code === "ENOENT" ? "no such file." : message}`,
      );
    }
  }

  append(line: string): void {
    const descriptor = openSync(this.path, "a", 0o600);
    try {
      if (fstatSync(descriptor).size !== this.#size) {
        throw new Error(`${this.path} was changed by another program, so this one stops writing.`);
      }
      try {
        if (this.#end < this.#size) ftruncateSync(descriptor, this.#end);
        appendFileSync(descriptor, `${this.#lead}${line}\n`);
        // A call must be on record before it runs, or a power cut would make it run twice.
        fdatasyncSync(descriptor);
      } finally {
        this.#size = fstatSync(descriptor).size;
      }
      this.#end = this.#size;
      this.#lead = "";
    } finally {
      closeSync(descriptor);
    }
  }
}

export interface Resumed {
  file: SavedFile;
  header: SavedHeader;
  /** What was said, without the system prompt. */
  messages: unknown[];
  lostLastLine: boolean;
}

/** The file's JSON lines, and the offset at which the whole ones end. */
function parseLines(bytes: Buffer): { lines: unknown[]; end: number } {
  const lines: unknown[] = [];
  for (let start = 0, number = 1; start < bytes.length; number++) {
    const next = bytes.indexOf(NEWLINE, start) + 1;
    // `trim` also takes a byte-order mark and a carriage return.
    const text = bytes.toString("utf8", start, next || bytes.length).trim();
    if (text) {
      const value = parseJson(text);
      if (lines.length === 0 && !isSavedHeader(value)) break;
      if (value === undefined && next === 0) return { lines, end: start };
      if (lines.length > 0 && typeof value?.role !== "string") {
        throw new UsageError(
          `line ${number}: ${value === undefined ? "not JSON" : "not a message"}.`,
        );
      }
      lines.push(value);
    }
    start = next || bytes.length;
  }
  return { lines, end: bytes.length };
}

function parseJson(text: string): { role?: unknown } | null | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

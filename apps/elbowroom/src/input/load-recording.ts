import { ElbowroomError, type FormatName } from "@elbowroom/messages";
import { type Conversation, readConversation, readSettings } from "@elbowroom/messages/entries";
import {
  addMessage,
  isSavedHeader,
  readSavedConversation,
  type SavedHeader,
} from "../agent/saved/format.js";
import { printable } from "../printable.js";
import { UsageError } from "../usage-error.js";
import { isClaudeCodeLog, readClaudeCodeLog } from "./claude-code-log.js";
import type { LogExtent } from "./claude-code-thread.js";
import { decodeText } from "./decode-text.js";
import { isObject, type JsonRecord, parseRecords } from "./parse-records.js";
import { readBytes } from "./read-bytes.js";

/** A conversation as it was found in a file. */
export interface Recording {
  /** The file's path, or `stdin`, safe to print. */
  name: string;
  source: "request" | "list" | "jsonl" | "agent" | "claude-code";
  conversation: Conversation;
  model: string | undefined;
  /** The first line of a conversation that the agent saved. */
  header: SavedHeader | undefined;
  /** The line that each message starts on, for a file with a message to a line. */
  lines: readonly number[] | undefined;
  /** What the reader should know about how the file was understood. */
  notes: string[];
  /** What was skipped. Each has also gone to stderr. */
  warnings: string[];
}

interface Found {
  source: Recording["source"];
  request: unknown;
  format?: FormatName;
  header?: SavedHeader;
  lines?: number[];
  notes?: string[];
}

/** Reads a conversation from a file, or from stdin for `-`. Any fault in it is a `UsageError`. */
export async function loadRecording(
  path: string,
  options: { extent: LogExtent; format?: FormatName | undefined },
): Promise<Recording> {
  const name = path === "-" ? "stdin" : printable(path);
  const warnings: string[] = [];
  let lines: number[] | undefined;
  try {
    const records = parseRecords(decodeText(await readBytes(path)), (message) => {
      warnings.push(message);
      console.error(`elbowroom: warning: ${name}: ${message}`);
    });
    const found = recognize(records, options.extent);
    lines = found.lines;
    const format = options.format ?? found.format;
    const conversation = readConversation(found.request, format && { format });
    const { model } = readSettings(conversation);
    const { source, header, notes = [] } = found;
    return { name, source, conversation, model, header, lines, notes, warnings };
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof ElbowroomError)) throw error;
    const line = "path" in error ? lineOf(String(error.path), lines) : undefined;
    throw new UsageError(`${name}: ${line ? `line ${line}: ` : ""}${printable(error.message)}`);
  }
}

/** The line of the message that a path such as `messages[7].content` points into. */
export function lineOf(path: string, lines: Recording["lines"]): number | undefined {
  const index = /^(?:messages|request)?\[(\d+)\]/.exec(path)?.[1];
  return index === undefined ? undefined : lines?.[Number(index)];
}

function recognize(records: JsonRecord[], extent: LogExtent): Found {
  const values = records.map(({ value }) => value);
  const lines = records.map(({ line }) => line);
  const [first] = values;
  if (isSavedHeader(first)) {
    const { header, request } = readSavedConversation(values);
    return {
      source: "agent",
      request,
      format: header.format,
      header,
      lines: savedLines(header, records),
    };
  }
  if (isClaudeCodeLog(records)) {
    return { source: "claude-code", format: "anthropic", ...readClaudeCodeLog(records, extent) };
  }
  if (records.length === 1 && Array.isArray(first)) return { source: "list", request: first };
  if (records.length === 1 && !(isObject(first) && "role" in first)) {
    return { source: "request", request: first };
  }
  const whole = records.find(({ value }) => isWholeConversation(value));
  if (whole) {
    throw new UsageError(
      `line ${whole.line}: this is a whole conversation, where one message was expected. ` +
        `To read it alone, pipe in the output of \`sed -n ${whole.line}p\` and name the file "-".`,
    );
  }
  return { source: "jsonl", request: values, lines };
}

// The header holds the first messages, and several lines of results can make up one message.
function savedLines(header: SavedHeader, [first, ...rest]: JsonRecord[]): number[] {
  const messages = [...header.request.messages];
  const lines = messages.map(() => first?.line ?? 1);
  for (const { value, line } of rest) {
    addMessage(messages, value);
    if (messages.length > lines.length) lines.push(line);
  }
  return lines;
}

function isWholeConversation(value: unknown): boolean {
  if (!isObject(value)) return Array.isArray(value);
  if ("role" in value || "type" in value) return false;
  return [value.messages, value.input, value.contents].some(Array.isArray);
}

import {
  type AgentLog,
  type AgentName,
  type BadLine,
  heldMessages,
  type JsonRecord,
  readRecords,
  toLogs,
  toRequest,
} from "@elbowroom/logs";
import type { FormatName } from "@elbowroom/messages";
import { type Conversation, readConversation, readSettings } from "@elbowroom/messages/entries";
import {
  addMessage,
  isSavedHeader,
  readSavedConversation,
  type SavedHeader,
} from "../agent/saved/format.js";
import { isObject } from "../is-object.js";
import { UsageError } from "../usage-error.js";
import { nameOf, namingFile, sourceOf } from "./files.js";
import { refuseUnknown } from "./refuse-unknown.js";

/** All that was said, across a log's own compactions, or only what its model would now be sent. */
type LogExtent = "whole" | "current";

/** What a file holds, before it is read as a conversation. */
interface FileContent {
  source: "request" | "list" | "jsonl" | "agent" | AgentName;
  request: unknown;
  format?: FormatName;
  /** The first line of a conversation that the agent saved. */
  header?: SavedHeader;
  /** The times, usage and compactions in an agent's log. */
  log?: AgentLog;
  /** The line that each message starts on, for a file with a message to a line. */
  lines?: readonly number[] | undefined;
  /** What the reader should know about how the file was understood. */
  notes?: string[];
}

/** A conversation as it was found in a file. */
export interface Recording extends FileContent {
  /** The file's path, or `stdin`, safe to print. */
  name: string;
  conversation: Conversation;
  model: string | undefined;
  /** What was skipped. Each has also gone to stderr. */
  warnings: string[];
}

interface LoadOptions {
  extent: LogExtent;
  format?: FormatName | undefined;
  parse?: (json: string) => unknown;
}

/** Reads a conversation from a file, or from stdin for `-`. Any fault in it is a `UsageError`. */
export function loadRecording(path: string, options: LoadOptions): Promise<Recording> {
  return namingFile(path, async () => {
    const name = nameOf(path);
    const file = await readRecords(sourceOf(path), options.parse);
    const [log, another] = await toLogs(file, path);
    if (another) throw new UsageError("holds several logs. Give one at a time.");
    const warnings = log?.warnings ?? file.badLines.map(excuse);
    const content = log ? fromLog(log, options.extent) : fromMessages(file.records);
    for (const warning of warnings) console.error(`elbowroom: warning: ${name}: ${warning}`);
    const conversation = read(content, options.format ?? content.format);
    const { model } = readSettings(conversation);
    return { ...content, name, conversation, model, warnings };
  });
}

function read({ request, lines }: FileContent, format: FormatName | undefined): Conversation {
  if (!format) refuseUnknown(request, lines);
  try {
    return readConversation(request, format && { format });
  } catch (error) {
    const line = lineOf(String(Object(error).path), lines);
    throw line ? new UsageError(`line ${line}: ${(error as Error).message}`) : error;
  }
}

/** The line of the message that a path such as `messages[7].content` points into. */
export function lineOf(path: string, lines: Recording["lines"]): number | undefined {
  const index = /^(?:messages|input|contents|request)?\[(\d+)\]/.exec(path)?.[1];
  return index === undefined ? undefined : lines?.[Number(index)];
}

// A log names its messages' places, but in a plain list a lost line would go unnoticed.
function excuse({ line, message, isCutShort }: BadLine): string {
  if (!isCutShort) throw new UsageError(message);
  return `line ${line} is half-written, and was skipped.`;
}

function fromMessages(records: JsonRecord[]): FileContent {
  const values = records.map(({ value }) => value);
  const lines = records.map(({ line }) => line);
  const [first] = values;
  if (isSavedHeader(first)) {
    const { header, request } = readSavedConversation(values);
    const { format } = header;
    return { source: "agent", request, format, header, lines: savedLines(header, records) };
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

function fromLog(log: AgentLog, extent: LogExtent): FileContent {
  const { agent, label, format } = log;
  const messages = extent === "whole" ? log.messages : heldMessages(log);
  if (messages.length === 0) throw new UsageError(`is a log of ${label} that holds no messages.`);
  const missing = log.system ? "tool schemas" : "system prompt or tool schemas";
  // Today's Codex sends both as items, and so logs them.
  const isWhole = messages.some(({ native }) => Object(native).type === "additional_tools");
  const notes = isWhole ? [] : [`This ${label} log holds no ${missing}; they are not counted.`];
  if (log.compactions.length > 0) {
    notes.push(
      extent === "whole"
        ? `${label}'s own compactions are undone, so this is the whole conversation.`
        : `${label} compacted this conversation; this is what it would send now.`,
    );
  }
  const lines = messages.flatMap(({ line }) => line ?? []);
  const request = toRequest(log, messages);
  return { source: agent, format, request, log, notes, lines: lines.length ? lines : undefined };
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

import {
  type AgentLog,
  type AgentName,
  heldMessages,
  type JsonRecord,
  type Records,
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
import { printable } from "../printable.js";
import { UsageError } from "../usage-error.js";
import { isBadInput, nameOf, sourceOf } from "./files.js";
import { refuseUnknown } from "./refuse-unknown.js";

/** All that was said, across a log's own compactions, or only what its model would now be sent. */
type LogExtent = "whole" | "current";

/** A conversation as it was found in a file. */
export interface Recording {
  /** The file's path, or `stdin`, safe to print. */
  name: string;
  source: "request" | "list" | "jsonl" | "agent" | AgentName;
  conversation: Conversation;
  model: string | undefined;
  /** The first line of a conversation that the agent saved. */
  header: SavedHeader | undefined;
  /** The times, usage and compactions in an agent's log. */
  log: AgentLog | undefined;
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
  log?: AgentLog;
  lines?: number[] | undefined;
  notes?: string[];
}

/** Reads a conversation from a file, or from stdin for `-`. Any fault in it is a `UsageError`. */
export async function loadRecording(
  path: string,
  options: {
    extent: LogExtent;
    format?: FormatName | undefined;
    parse?: (json: string) => unknown;
  },
): Promise<Recording> {
  const name = nameOf(path);
  let lines: number[] | undefined;
  try {
    const file = await readRecords(sourceOf(path), options.parse);
    const found = recognize(file, await toLogs(file, path), options.extent);
    const { warnings } = found;
    for (const warning of warnings) console.error(`elbowroom: warning: ${name}: ${warning}`);
    lines = found.lines;
    if (!options.format && !found.format) refuseUnknown(found.request, lines);
    const format = options.format ?? found.format;
    const conversation = readConversation(found.request, format && { format });
    const { model } = readSettings(conversation);
    const { source, header, log, notes = [] } = found;
    return { name, source, conversation, model, header, log, lines, notes, warnings };
  } catch (error) {
    if (!isBadInput(error)) throw error;
    const line = "path" in error ? lineOf(String(error.path), lines) : undefined;
    throw new UsageError(`${name}: ${line ? `line ${line}: ` : ""}${printable(error.message)}`);
  }
}

/** The line of the message that a path such as `messages[7].content` points into. */
export function lineOf(path: string, lines: Recording["lines"]): number | undefined {
  const index = /^(?:messages|input|contents|request)?\[(\d+)\]/.exec(path)?.[1];
  return index === undefined ? undefined : lines?.[Number(index)];
}

function recognize(
  file: Records,
  [log, another]: AgentLog[],
  extent: LogExtent,
): Found & { warnings: string[] } {
  if (another) throw new UsageError("holds several logs. Give one at a time.");
  if (log) return { ...fromLog(log, extent), warnings: log.warnings };
  // A log names its messages' places, but in a plain list a lost line would go unnoticed.
  const warnings = file.badLines.map(({ line, message, isCutShort }) => {
    if (!isCutShort) throw new UsageError(message);
    return `line ${line} is half-written, and was skipped.`;
  });
  return { ...fromMessages(file.records), warnings };
}

function fromMessages(records: JsonRecord[]): Found {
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

function fromLog(log: AgentLog, extent: LogExtent): Found {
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

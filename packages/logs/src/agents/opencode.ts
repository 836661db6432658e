import type { LogContent, LoggedMessage, ModelCall } from "../log.js";
import {
  type Fields,
  fieldsOf,
  isObject,
  isUnbilled,
  objectsIn,
  readTokens,
  textOf,
  timeOf,
} from "./fields.js";
import type { LogReader } from "./reader.js";

/** What `opencode export` prints, read as the AI SDK's messages, which opencode sends. */
export const opencode: LogReader = {
  agent: "opencode",
  recognizes: ({ info, messages }) =>
    isObject(info) &&
    Array.isArray(messages) &&
    messages.every((message) => isObject(fieldsOf(message).info)),
  startsAnother: () => true,
  read(lines) {
    const { fields = {}, line = 1 } = lines.find((one) => opencode.recognizes(one.fields)) ?? {};
    const log: LogContent = { messages: [], compactions: [], calls: [] };
    const places = new Map<unknown, number>();
    let firstKept: unknown;
    for (const message of objectsIn(fields.messages)) {
      const [info, parts] = [fieldsOf(message.info), objectsIn(message.parts)];
      const before = log.messages.length;
      places.set(info.id, before);
      const request = parts.find(({ type }) => type === "compaction");
      if (request) firstKept = request.tail_start_id;
      else if (info.role === "user") log.messages.push(...userMessage(info, parts));
      else {
        const said = replies(info, parts, line, log.calls);
        if (info.summary !== true) log.messages.push(...said);
        else if (!info.error) {
          const summary = { native: { role: "user", content: parts.flatMap(textPart) } };
          const kept = log.messages.slice(places.get(firstKept) ?? before);
          const atMs = timeOf(fieldsOf(info.time).created);
          log.compactions.push({ before, history: [summary, ...kept], atMs });
        }
      }
    }
    const { id, parentID, directory } = fieldsOf(fields.info);
    return { ...log, id: textOf(id), parentId: textOf(parentID), cwd: textOf(directory) };
  },
};

function userMessage(info: Fields, parts: Fields[]): LoggedMessage[] {
  const content = parts.flatMap((part) => {
    // A text file or a folder is also there as the text that was read from it.
    const isMedia = part.type === "file" && !/^text\/|directory$/.test(String(part.mime));
    return isMedia ? [{ type: "file", data: part.url, mediaType: part.mime }] : textPart(part);
  });
  const atMs = timeOf(fieldsOf(info.time).created);
  return content.length > 0 ? [{ native: { role: "user", content }, atMs }] : [];
}

// Older versions hold many calls in one message, whose own usage is that of the last.
function replies(info: Fields, parts: Fields[], line: number, calls: ModelCall[]) {
  const steps: Fields[][] = [];
  for (const part of parts) {
    if (steps.length === 0 || (part.type === "step-start" && steps.at(-1)?.some(isFinish))) {
      steps.push([]);
    }
    steps.at(-1)?.push(part);
  }
  const atMs = timeOf(fieldsOf(info.time).created);
  return (steps.length ? steps : [[]]).flatMap((step): LoggedMessage[] => {
    const finish = step.find(isFinish);
    const call = readCall(info, steps.length > 1 ? finish?.tokens : info.tokens, line);
    if (call) calls.push(call);
    const tools = step.filter(({ type }) => type === "tool");
    const content = step.flatMap(replyPart);
    return [
      ...(content.length > 0 ? [{ native: { role: "assistant", content }, atMs, call }] : []),
      ...(tools.length > 0 ? [{ native: { role: "tool", content: tools.map(resultPart) } }] : []),
    ];
  });
}

function isFinish({ type }: Fields): boolean {
  return type === "step-finish";
}

function readCall(info: Fields, usage: unknown, line: number): ModelCall | undefined {
  const { input, output, reasoning, cache, total } = fieldsOf(usage);
  const { read: cacheRead, write: cacheWrite } = fieldsOf(cache);
  const tokens = readTokens({ input, cacheRead, cacheWrite, output, reasoning, total }, line);
  if (isUnbilled(tokens)) return undefined;
  const atMs = timeOf(fieldsOf(info.time).created);
  return {
    // A fork gives its copies new ids, but keeps their times.
    id: atMs === undefined ? undefined : `${atMs} ${Object.values(tokens)}`,
    purpose: info.summary === true ? "summary" : "reply",
    model: textOf(info.modelID),
    atMs,
    tokens,
  };
}

function textPart({ type, text, ignored }: Fields): Fields[] {
  return type === "text" && text && !ignored ? [{ type, text }] : [];
}

function replyPart(part: Fields): Fields[] {
  const { type, text, callID, tool, state } = part;
  if (type === "reasoning") return text ? [{ type, text }] : [];
  if (type !== "tool") return textPart(part);
  const { input = {} } = fieldsOf(state);
  return [{ type: "tool-call", toolCallId: callID, toolName: tool, input }];
}

function resultPart({ callID, tool, state }: Fields): Fields {
  const { status, output, error } = fieldsOf(state);
  const result =
    status === "completed"
      ? { type: "text", value: textOf(output) ?? "" }
      : { type: "error-text", value: textOf(error) ?? "Interrupted." };
  return { type: "tool-result", toolCallId: callID, toolName: tool, output: result };
}

import type { LogContent, ModelCall } from "../log.js";
import type { JsonRecord } from "../records/parse-records.js";
import { countOf, type Fields, fieldsOf, isObject, objectsIn, textOf, timeOf } from "./fields.js";
import type { LogReader } from "./reader.js";
import { LogTree } from "./tree.js";

/** pi's messages belong to no provider, so they are read as the AI SDK's, which do not either. */
export const pi: LogReader = {
  agent: "pi",
  recognizes: (fields) =>
    isHeader(fields)
      ? "id" in fields && "cwd" in fields
      : fields.type === "message" && "parentId" in fields && isObject(fields.message),
  startsAnother: isHeader,
  bulk: [
    {
      start: /^\{"type":"message"[^{]*"message":\{"role":"assistant","content":\[/,
      end: '],"api":',
    },
    // A tool that calls a model reports the usage in its result.
    { start: /^\{"type": ?"message"[^{]*"message": ?\{"role": ?"toolResult"/, unless: 'usage":' },
  ],
  read,
};

function isHeader({ type }: Fields): boolean {
  return type === "session";
}

function read(records: readonly JsonRecord[]): LogContent {
  const entries = records.filter(({ value }) => !isHeader(fieldsOf(value)));
  const calls = new Map<unknown, ModelCall>();
  const { id, cwd } = fieldsOf(records.find(({ value }) => isHeader(fieldsOf(value)))?.value);
  const log: LogContent = {
    id: textOf(id),
    cwd: textOf(cwd),
    messages: [],
    compactions: [],
    calls: [],
  };
  for (const { value, line } of entries) {
    const call = readCall(fieldsOf(value), line, log.calls.at(-1));
    if (!call || calls.has(call.id ?? value)) continue;
    calls.set(call.id ?? value, call).set(value, call);
    log.calls.push(call);
  }

  // The first version of the log was a list, with no ids.
  const tree = new LogTree(entries, "id");
  const branch = tree.nodes.size
    ? tree.branch(({ fields }) => fields.parentId)
    : entries.map(({ value, line }) => ({ fields: fieldsOf(value), line }));
  const { messages } = log;
  const places = new Map<unknown, number>();
  for (const [at, { fields, line }] of branch.entries()) {
    places.set(fields.id ?? at + 1, messages.length);
    const native = toMessage(fields.type === "message" ? fieldsOf(fields.message) : fields);
    if (!native) continue;
    const message = { native, line, atMs: timeOf(fields.timestamp) };
    if (fields.type === "compaction") {
      const first = places.get(fields.firstKeptEntryId ?? fields.firstKeptEntryIndex);
      const kept = messages.slice(first ?? messages.length);
      log.compactions.push({
        before: messages.length,
        history: [message, ...kept],
        atMs: message.atMs,
      });
    } else messages.push({ ...message, call: calls.get(fields) });
  }
  return log;
}

function readCall(entry: Fields, line: number, last: ModelCall | undefined): ModelCall | undefined {
  const { role, model, usage } = entry.type === "message" ? fieldsOf(entry.message) : entry;
  const counts = fieldsOf(usage);
  const tokens = {
    input: countOf(counts.input, line),
    cacheRead: countOf(counts.cacheRead, line),
    cacheWrite: countOf(counts.cacheWrite, line),
    cacheWrite1h: countOf(counts.cacheWrite1h, line),
    output: countOf(counts.output, line),
  };
  if (Object.values(tokens).every((count) => count === 0)) return undefined;
  return {
    id: textOf(entry.id) && `${entry.id} ${entry.timestamp}`,
    purpose: role === "assistant" ? "reply" : entry.type === "compaction" ? "summary" : "aside",
    model: textOf(model) ?? last?.model,
    atMs: timeOf(entry.timestamp),
    tokens,
  };
}

function toMessage(message: Fields): object | undefined {
  const content = toParts(message.content);
  switch (message.role ?? message.type) {
    case "user":
    case "custom":
    case "custom_message":
    case "hookMessage":
      return { role: "user", content };
    case "assistant": {
      // pi never sends again a reply that failed or was stopped.
      const isSent = message.stopReason !== "error" && message.stopReason !== "aborted";
      return isSent && content.length > 0 ? { role: "assistant", content } : undefined;
    }
    case "toolResult": {
      const { toolName, isError } = message;
      const toolCallId = callIdOf(message.toolCallId);
      const output = content.every(({ type }) => type === "text")
        ? { type: isError ? "error-text" : "text", value: content.map((p) => p.text).join("\n") }
        : { type: "content", value: content };
      return { role: "tool", content: [{ type: "tool-result", toolCallId, toolName, output }] };
    }
    case "bashExecution":
      if (message.excludeFromContext) return undefined;
      return { role: "user", content: `$ ${message.command}\n${message.output}` };
    case "compaction":
    case "branch_summary":
      return { role: "user", content: textOf(message.summary) ?? "" };
    default:
      return undefined;
  }
}

// pi joins a call's id to that of its Responses item, and parts them again before it sends them.
function callIdOf(id: unknown): unknown {
  return textOf(id)?.split("|")[0] ?? id;
}

function toParts(content: unknown): Fields[] {
  if (typeof content === "string") return [{ type: "text", text: content }];
  return objectsIn(content).flatMap((block): Fields[] => {
    const { type, text, thinking, id, name, data, mimeType } = block;
    if (type === "text") return [{ type, text }];
    if (type === "thinking") return thinking ? [{ type: "reasoning", text: thinking }] : [];
    if (type === "image") return [{ type: "file", data, mediaType: mimeType }];
    if (type !== "toolCall") return [];
    return [
      { type: "tool-call", toolCallId: callIdOf(id), toolName: name, input: block.arguments ?? {} },
    ];
  });
}

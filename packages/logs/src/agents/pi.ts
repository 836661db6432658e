import type { LogContent, ModelCall } from "../log.js";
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
import type { LogLine, LogReader } from "./reader.js";
import { byId, newestBranch } from "./tree.js";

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

function read(lines: readonly LogLine[]): LogContent {
  const entries = lines.filter(({ fields }) => !isHeader(fields));
  const { id, cwd } = lines.find(({ fields }) => isHeader(fields))?.fields ?? {};
  const { messages, compactions, calls }: LogContent = { messages: [], compactions: [], calls: [] };
  const known = new Map<unknown, ModelCall>();
  for (const { fields, line } of entries) {
    const call = readCall(fields, line, calls.at(-1));
    if (!call || known.has(call.id ?? fields)) continue;
    known.set(call.id ?? fields, call).set(fields, call);
    calls.push(call);
  }

  // The first version of the log was a list, with no ids.
  const tree = byId(entries, "id");
  const branch = tree.size ? newestBranch(tree, ({ fields }) => fields.parentId) : entries;
  const places = new Map<unknown, number>();
  for (const [at, { fields, line }] of branch.entries()) {
    places.set(fields.id ?? at + 1, messages.length);
    const native = toMessage(fields.type === "message" ? fieldsOf(fields.message) : fields);
    if (!native) continue;
    const atMs = timeOf(fields.timestamp);
    const message = { native, line, atMs };
    if (fields.type === "compaction") {
      const first = places.get(fields.firstKeptEntryId ?? fields.firstKeptEntryIndex);
      const kept = messages.slice(first ?? messages.length);
      compactions.push({ before: messages.length, history: [message, ...kept], atMs });
    } else messages.push({ ...message, call: known.get(fields) });
  }
  return { id: textOf(id), cwd: textOf(cwd), messages, compactions, calls };
}

function readCall(entry: Fields, line: number, last: ModelCall | undefined): ModelCall | undefined {
  const { role, model, usage } = entry.type === "message" ? fieldsOf(entry.message) : entry;
  const { input, cacheRead, cacheWrite, cacheWrite1h, output } = fieldsOf(usage);
  const tokens = readTokens({ input, cacheRead, cacheWrite, cacheWrite1h, output }, line);
  if (isUnbilled(tokens)) return undefined;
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

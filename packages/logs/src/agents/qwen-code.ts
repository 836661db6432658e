import type { LogContent, LoggedMessage, ModelCall, OwnCompaction } from "../log.js";
import {
  type Fields,
  fieldsOf,
  isObject,
  objectsIn,
  readTokens,
  textOf,
  timeOf,
} from "./fields.js";
import type { LogLine, LogReader } from "./reader.js";
import { byId, identify, isAnotherRoot, newestBranch, withoutSidechains } from "./tree.js";

/** Qwen Code's records are much like Claude Code's, but hold Gemini's messages. */
export const qwenCode: LogReader = {
  agent: "qwen-code",
  recognizes: ({ uuid, message, systemPayload }) =>
    Boolean(uuid) && (Array.isArray(fieldsOf(message).parts) || isObject(systemPayload)),
  startsAnother: isAnotherRoot,
  read,
};

function read(lines: readonly LogLine[]): LogContent {
  const main = withoutSidechains(lines);
  const calls = findCalls(lines, new Set(main));
  const messages: LoggedMessage[] = [];
  const compactions: OwnCompaction[] = [];
  let results: Fields[] | undefined;
  for (const { fields, line } of newestBranch(byId(main, "uuid"), (one) => one.fields.parentUuid)) {
    const { type, uuid, message, systemPayload } = fields;
    const { compressedHistory } = fieldsOf(systemPayload);
    const parts = objectsIn(fieldsOf(message).parts);
    if (Array.isArray(compressedHistory)) {
      const history = compressedHistory.map((native) => ({ native, line }));
      compactions.push({ before: messages.length, history, atMs: timeOf(fields.timestamp) });
    }
    if (type === "system" || parts.length === 0) continue;
    // Each result has a record of its own, and the results of one reply are one message.
    if (type === "tool_result" && results) results.push(...parts);
    else {
      const native = { role: type === "assistant" ? "model" : "user", parts };
      messages.push({ native, line, atMs: timeOf(fields.timestamp), call: calls.get(uuid) });
      results = type === "tool_result" ? parts : undefined;
    }
  }
  return { ...identify(main), messages, compactions, calls: [...calls.values()] };
}

// Every call has a telemetry record. A reply then has its own, with the same usage; others do not.
function findCalls(lines: readonly LogLine[], main: ReadonlySet<LogLine>) {
  const calls = new Map<unknown, ModelCall>();
  const unclaimed = new Map<string, unknown>();
  let latest: ModelCall | undefined;
  for (const record of lines) {
    const { uuid, subtype, timestamp, model, usageMetadata, systemPayload } = record.fields;
    if (subtype === "chat_compression" && latest?.purpose === "aside") latest.purpose = "summary";
    const event = fieldsOf(fieldsOf(systemPayload).uiEvent);
    const isEvent = event["event.name"] === "qwen-code.api_response";
    if (!isEvent && !isObject(usageMetadata)) continue;
    const tokens = readTokens(countsOf(isEvent ? event : fieldsOf(usageMetadata)), record.line);
    const key = JSON.stringify(tokens);
    if (isEvent) unclaimed.set(key, uuid);
    else {
      calls.delete(unclaimed.get(key));
      unclaimed.delete(key);
    }
    latest = {
      id: textOf(uuid) && `${uuid} ${timestamp}`,
      purpose: !isEvent && main.has(record) ? "reply" : "aside",
      model: textOf(model ?? event.model),
      atMs: timeOf(timestamp),
      tokens,
    };
    calls.set(uuid, latest);
  }
  return calls;
}

function countsOf(usage: Fields) {
  return {
    prompt: usage.promptTokenCount ?? usage.input_token_count,
    cacheRead: usage.cachedContentTokenCount ?? usage.cached_content_token_count,
    output: usage.candidatesTokenCount ?? usage.output_token_count,
    reasoning: usage.thoughtsTokenCount ?? usage.thoughts_token_count,
    total: usage.totalTokenCount ?? usage.total_token_count,
  };
}

import type { LogContent, ModelCall } from "../log.js";
import type { JsonRecord } from "../records/parse-records.js";
import {
  countOf,
  type Fields,
  fieldsOf,
  isObject,
  objectsIn,
  splitPrompt,
  textOf,
  timeOf,
  withReasoning,
} from "./fields.js";
import type { LogReader } from "./reader.js";
import { identify, isAnotherRoot, LogTree, withoutSidechains } from "./tree.js";

/** Qwen Code's records are much like Claude Code's, but hold Gemini's messages. */
export const qwenCode: LogReader = {
  agent: "qwen-code",
  recognizes: ({ uuid, message, systemPayload }) =>
    Boolean(uuid) && (Array.isArray(fieldsOf(message).parts) || isObject(systemPayload)),
  startsAnother: isAnotherRoot,
  read,
};

function read(records: readonly JsonRecord[]): LogContent {
  const main = withoutSidechains(records);
  const calls = findCalls(records, new Set(main));
  const log: LogContent = {
    ...identify(main),
    messages: [],
    compactions: [],
    calls: [...calls.values()],
  };
  const { messages } = log;
  let results: Fields[] | undefined;
  for (const { fields, line } of new LogTree(main, "uuid").branch((n) => n.fields.parentUuid)) {
    const { type, uuid, message, systemPayload } = fields;
    const { compressedHistory } = fieldsOf(systemPayload);
    const parts = objectsIn(fieldsOf(message).parts);
    if (Array.isArray(compressedHistory)) {
      const history = compressedHistory.map((native) => ({ native, line }));
      log.compactions.push({ before: messages.length, history, atMs: timeOf(fields.timestamp) });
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
  return log;
}

// Every call has a telemetry record. A reply then has its own, with the same usage; others do not.
function findCalls(records: readonly JsonRecord[], main: ReadonlySet<JsonRecord>) {
  const calls = new Map<unknown, ModelCall>();
  const unclaimed = new Map<string, unknown>();
  let latest: ModelCall | undefined;
  for (const record of records) {
    const { uuid, subtype, timestamp, model, usageMetadata, systemPayload } = fieldsOf(
      record.value,
    );
    if (subtype === "chat_compression" && latest?.purpose === "aside") latest.purpose = "summary";
    const event = fieldsOf(fieldsOf(systemPayload).uiEvent);
    const isEvent = event["event.name"] === "qwen-code.api_response";
    if (!isEvent && !isObject(usageMetadata)) continue;
    const tokens = readTokens(isEvent ? asUsage(event) : fieldsOf(usageMetadata), record.line);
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

function asUsage(event: Fields): Fields {
  return {
    promptTokenCount: event.input_token_count,
    cachedContentTokenCount: event.cached_content_token_count,
    candidatesTokenCount: event.output_token_count,
    thoughtsTokenCount: event.thoughts_token_count,
    totalTokenCount: event.total_token_count,
  };
}

function readTokens(usage: Fields, line: number) {
  const counts = {
    prompt: usage.promptTokenCount,
    cacheRead: usage.cachedContentTokenCount,
    output: usage.candidatesTokenCount,
  };
  const reasoning = countOf(usage.thoughtsTokenCount, line);
  return withReasoning(splitPrompt(counts, line), reasoning, usage.totalTokenCount);
}

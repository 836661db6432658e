import { isDeepStrictEqual } from "node:util";
import type { LogContent, LoggedMessage, ModelCall } from "../log.js";
import type { JsonRecord } from "../records/parse-records.js";
import {
  type Fields,
  fieldsOf,
  isObject,
  objectsIn,
  splitPrompt,
  textOf,
  timeOf,
} from "./fields.js";
import type { LogReader } from "./reader.js";

const ENVELOPES = ["session_meta", "response_item", "event_msg", "turn_context"];

/**
 * Codex logs the items of OpenAI's Responses API, each in an envelope. Older versions wrote them
 * bare after a line about the session, and the first wrote one document. Neither logged usage.
 */
export const codex: LogReader = {
  agent: "codex",
  recognizes: (fields) =>
    (ENVELOPES.includes(String(fields.type)) && isObject(fields.payload)) ||
    fields.record_type === "state" ||
    isBareHeader(fields) ||
    isDocument(fields),
  startsAnother: (fields) =>
    fields.type === "session_meta" || isBareHeader(fields) || isDocument(fields),
  read(records) {
    const rollout = new Rollout();
    for (const record of records) rollout.add(record);
    return rollout.log;
  },
};

function isBareHeader(fields: Fields): boolean {
  const { id, timestamp, type, role } = fields;
  return (
    Boolean(id && timestamp && !type && !role) && ("instructions" in fields || "git" in fields)
  );
}

function isDocument({ session, items }: Fields): boolean {
  return isObject(session) && Array.isArray(items);
}

class Rollout {
  readonly log: LogContent = { messages: [], compactions: [], calls: [] };
  #session: unknown;
  #totals: unknown;
  /** Where the latest reply starts, and whether its usage is still to come. */
  #reply = { start: 0, isOpen: false };
  /** A call that had a record of its own, which the next count repeats. */
  #recorded: ModelCall | undefined;

  add({ value, line }: JsonRecord): void {
    const fields = fieldsOf(value);
    const place = { line, atMs: timeOf(fields.timestamp) };
    const { type, payload } = fields;
    if (isDocument(fields)) for (const item of objectsIn(fields.items)) this.#addItem(item, {});
    else if (!isObject(payload)) this.#addItem(fields, { line });
    else if (type === "response_item") this.#addItem(payload, place);
    else if (type === "compacted") this.#compact(payload, line);
    else if (type === "turn_context") this.log.model = textOf(payload.model) ?? this.log.model;
    else if (type === "token_usage_record") {
      this.#recorded = this.#addCall(payload.usage, textOf(payload.response_id), place);
    } else if (type === "session_meta") {
      this.#session = payload.forked_from_id ?? payload.id;
      this.log.system ??= textOf(fieldsOf(payload.base_instructions).text);
    } else if (payload.type === "token_count") this.#count(fieldsOf(payload.info), place);
    else if (payload.type === "thread_rolled_back") this.#rollBack(Number(payload.num_turns));
  }

  #addItem(item: Fields, place: Omit<LoggedMessage, "native">): void {
    if (!isSent(item)) return;
    const { messages } = this.log;
    const isReply = isModels(item);
    const continues = this.#reply.isOpen && isModels(fieldsOf(messages.at(-1)?.native));
    if (isReply && !continues) this.#reply = { start: messages.length, isOpen: true };
    // Some versions logged a result with a flag that was never sent.
    const { content } = fieldsOf(item.output);
    const native = typeof content === "string" ? { ...item, output: content } : item;
    messages.push({ native, ...place });
  }

  // The count is also written when no call was made, with the totals unchanged.
  #count(info: Fields, place: Place): void {
    const { total_token_usage: totals, last_token_usage: usage } = info;
    if (!usage || (totals && isDeepStrictEqual(totals, this.#totals))) return;
    this.#totals = totals;
    if (!this.#recorded) {
      const id = textOf(this.#session) && totals && `${this.#session} ${JSON.stringify(totals)}`;
      this.#addCall(usage, textOf(id), place);
    }
    this.#recorded = undefined;
  }

  #addCall(usage: unknown, id: string | undefined, { line, atMs }: Place): ModelCall {
    const counts = fieldsOf(usage);
    const reply = this.#reply.isOpen ? this.log.messages[this.#reply.start] : undefined;
    const tokens = splitPrompt(
      {
        prompt: counts.input_tokens,
        cacheRead: counts.cached_input_tokens,
        cacheWrite: counts.cache_write_input_tokens,
        output: counts.output_tokens,
      },
      line,
    );
    const { model } = this.log;
    const call: ModelCall = { id, purpose: "reply", model, atMs: reply?.atMs ?? atMs, tokens };
    if (tokens.input + tokens.cacheRead + tokens.output === 0) return call;
    this.log.calls.push(call);
    if (reply) reply.call = call;
    this.#reply.isOpen = false;
    return call;
  }

  #compact({ message, replacement_history }: Fields, line: number): void {
    const { messages, compactions, calls } = this.log;
    const summary = textOf(message) ?? "";
    // A summary that Codex asked for itself is logged as a reply. One from the server is not.
    const said = wordsOf(messages.at(-1), "assistant");
    if (said && summary.includes(said)) messages.length = this.#reply.start;
    const call = calls.at(-1);
    if (call && !messages.some((one) => one.call === call)) call.purpose = "summary";
    const history = Array.isArray(replacement_history)
      ? objectsIn(replacement_history)
          .filter(isSent)
          .map((native) => ({ native, line }))
      : [
          ...messages.filter((one) => wordsOf(one, "user")),
          { native: { type: "message", role: "user", content: summary }, line },
        ];
    compactions.push({ before: messages.length, history });
  }

  #rollBack(turns: number): void {
    const { log } = this;
    // Codex writes its own context as the user's, in tags or under a heading.
    const isTyped = (one: LoggedMessage) => /^(?!<|# AGENTS\.md)./s.test(wordsOf(one, "user"));
    for (let left = turns; left > 0 && log.messages.some(isTyped); left--) {
      log.messages.length = log.messages.findLastIndex(isTyped);
    }
    log.compactions = log.compactions.filter(({ before }) => before <= log.messages.length);
  }
}

interface Place {
  line: number;
  atMs: number | undefined;
}

function isSent({ type, role }: Fields): boolean {
  return Boolean(type ?? role) && type !== "ghost_snapshot" && type !== "other";
}

function isModels({ type, role }: Fields): boolean {
  return role === "assistant" || type === "reasoning" || String(type).endsWith("_call");
}

function wordsOf(message: LoggedMessage | undefined, role: string): string {
  const item = fieldsOf(message?.native);
  if (item.role !== role) return "";
  return objectsIn(item.content)
    .map(({ text }) => textOf(text) ?? "")
    .join("");
}

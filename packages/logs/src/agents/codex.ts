import { isDeepStrictEqual } from "node:util";
import type { LogContent, LoggedMessage, ModelCall } from "../log.js";
import { continuesLog, countCopied, parentOf } from "./codex-forks.js";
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

const TIERS = ["priority", "fast", "flex"] as const;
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
  startsAnother: (fields, earlier) =>
    fields.type === "session_meta"
      ? !continuesLog(fields, earlier)
      : isBareHeader(fields) || isDocument(fields),
  bulk: [
    {
      start:
        /^\{"timestamp"[^{]*"payload": ?\{"type": ?"(\w+_(call_output|end)|item_completed|agent_\w+)"/,
    },
    { start: /^\{"timestamp"[^{]*"payload": ?\{"type": ?"(reasoning|\w+_call)"/, closing: "}}" },
  ],
  read(lines) {
    const rollout = new Rollout(lines.some(({ fields }) => isModels(fieldsOf(fields.payload))));
    const copied = countCopied(lines);
    for (const [at, record] of lines.entries()) rollout.add(record, at < copied);
    const { log } = rollout;
    // Newer versions send the instructions as a message, and log them in both places.
    if (log.messages.some((one) => wordsOf(one, "developer") === log.system))
      log.system = undefined;
    return log;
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
  #header: Fields | undefined;
  #tier: ModelCall["tier"];
  #totals: unknown;
  /** Where the latest reply starts, and whether its usage is still to come. */
  #reply = { start: 0, isOpen: false };
  /** Whether a call had a record of its own, which the next count repeats. */
  #isRecorded = false;

  constructor(private readonly logsReplies: boolean) {}

  add({ fields, line }: LogLine, isCopied: boolean): void {
    const place = { line, atMs: timeOf(fields.timestamp), isCopied };
    const { type, payload } = fields;
    if (isDocument(fields)) for (const item of objectsIn(fields.items)) this.#addItem(item, {});
    else if (!isObject(payload)) this.#addItem(fields, { line });
    else if (type === "response_item") this.#addItem(payload, place);
    else if (type === "compacted") this.#compact(payload, place);
    else if (type === "turn_context") this.#configure(payload);
    else if (type === "token_usage_record") {
      this.#addCall(payload, textOf(payload.response_id), place);
      this.#isRecorded = true;
    } else if (type === "session_meta") this.#open(payload);
    else if (payload.type === "thread_settings_applied") {
      // The standard tier is left out.
      this.#configure({ service_tier: null, ...fieldsOf(payload.thread_settings) });
    } else if (payload.type === "token_count") this.#count(fieldsOf(payload.info), place);
    else if (payload.type === "thread_rolled_back") this.#rollBack(Number(payload.num_turns));
  }

  #open(header: Fields): void {
    if (this.#header) return;
    this.#header = header;
    const system = textOf(fieldsOf(header.base_instructions).text);
    const [id, cwd] = [textOf(header.id), textOf(header.cwd)];
    Object.assign(this.log, { id, parentId: parentOf(header), cwd, system });
  }

  #configure({ model, service_tier: tier }: Fields): void {
    this.log.model = textOf(model) ?? this.log.model;
    if (tier !== undefined) this.#tier = TIERS.find((known) => known === tier);
  }

  #addItem(item: Fields, { line, atMs }: Partial<RecordPosition>): void {
    if (!isSent(item)) return;
    const { messages } = this.log;
    const isReply = isModels(item);
    const continues = this.#reply.isOpen && isModels(fieldsOf(messages.at(-1)?.native));
    if (isReply && !continues) this.#reply = { start: messages.length, isOpen: true };
    // Some versions logged a result with a flag that was never sent.
    const { content } = fieldsOf(item.output);
    const native = typeof content === "string" ? { ...item, output: content } : item;
    messages.push({ native, line, atMs });
  }

  // The count is also written when no call was made, with the totals unchanged.
  #count(info: Fields, place: RecordPosition): void {
    const { total_token_usage: totals, last_token_usage: usage } = info;
    if (!usage || (totals && isDeepStrictEqual(totals, this.#totals))) return;
    const { id, forked_from_id: forkedFrom, history_base: base } = this.#header ?? {};
    // A fork that only points at its past may start with its parent's last count.
    const isParents = base && !this.#totals && this.logsReplies && !this.#reply.isOpen;
    this.#totals = totals;
    if (!this.#isRecorded && !isParents) {
      // With no times to tell a copy by, it is known by having the id of the original.
      const session = textOf(place.atMs ? id : (forkedFrom ?? id));
      const callId = session && totals ? `${session} ${JSON.stringify(totals)}` : undefined;
      this.#addCall({ usage }, callId, place);
    }
    this.#isRecorded = false;
  }

  #addCall(record: Fields, id: string | undefined, { line, atMs, isCopied }: RecordPosition): void {
    const usage = fieldsOf(record.usage);
    const counts = {
      prompt: usage.input_tokens,
      cacheRead: usage.cached_input_tokens,
      cacheWrite: usage.cache_write_input_tokens,
      output: usage.output_tokens,
    };
    const reply = this.#reply.isOpen ? this.log.messages[this.#reply.start] : undefined;
    const call: ModelCall = {
      id,
      purpose: "reply",
      model: textOf(record.model) ?? this.log.model,
      atMs: reply?.atMs ?? atMs,
      tokens: readTokens(counts, line),
      tier: this.#tier,
    };
    if (isUnbilled(call.tokens)) return;
    this.#reply.isOpen = false;
    if (isCopied) return;
    this.log.calls.push(call);
    if (reply) reply.call = call;
  }

  #compact({ message, replacement_history }: Fields, { line, atMs }: RecordPosition): void {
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
    compactions.push({ before: messages.length, history, atMs });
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

interface RecordPosition {
  line: number;
  atMs: number | undefined;
  /** It is a fork's copy of what its parent was billed for. */
  isCopied: boolean;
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

import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { LoggedMessage, ModelCall } from "../log.js";
import {
  countOf,
  type Fields,
  fieldsOf,
  isObject,
  objectsIn,
  readTokens,
  textOf,
  timeOf,
} from "./fields.js";
import type { LogLine, LogReader } from "./reader.js";

/** Gemini CLI's log is one document, or in later versions a list of changes to one. */
export const geminiCli: LogReader = {
  agent: "gemini-cli",
  recognizes: ({ type, sessionId, projectHash, startTime }) =>
    !type && typeof sessionId === "string" && Boolean(projectHash ?? startTime),
  startsAnother: ({ sessionId }, earlier) =>
    !earlier.some(({ fields }) => fields.sessionId === sessionId),
  read(lines, path) {
    const chat = new Chat();
    for (const record of lines) chat.apply(record, lines.length > 1);
    const { thread, rewrites, calls } = chat;
    const { sessionId, kind } = lines[0]?.fields ?? {};
    const [, project, folder] = /^(.*)[\\/]chats[\\/](?:(.+)[\\/])?/.exec(path ?? "") ?? [];
    const messages = thread.flatMap(toMessages);
    return {
      id: textOf(sessionId),
      // A subagent's log lies in a folder that is named for its parent.
      parentId: kind === "subagent" ? folder : undefined,
      cwd: project && findRoot(project),
      messages,
      compactions: rewrites.map(({ before, history }) => ({
        before: messages.filter(({ turn }) => turn < before).length,
        history: history.flatMap(toMessages),
        atMs:
          Math.max(0, ...history.map(({ fields }) => timeOf(fields.timestamp) ?? 0)) || undefined,
      })),
      calls: [...calls.values()],
    };
  },
};

// The log holds only a hash of its project's folder.
function findRoot(project: string): string {
  const marker = join(project, ".project_root");
  return existsSync(marker) ? readFileSync(marker, "utf8").trim() : basename(project);
}

interface Turn {
  fields: Fields;
  line: number | undefined;
  call: ModelCall | undefined;
}

class Chat {
  /** All that was said, across compactions. */
  thread: Turn[] = [];
  rewrites: { before: number; history: Turn[] }[] = [];
  readonly calls = new Map<unknown, ModelCall>();
  /** What the agent holds now, by id. */
  #held = new Map<unknown, Turn>();

  apply({ fields, line }: LogLine, hasLines: boolean): void {
    const { messages } = isObject(fields.$set) ? fields.$set : fields;
    const { removeIds, orderIds } = fieldsOf(fields.$patch);
    const ids = () => [...this.#held.keys()];
    if (Array.isArray(messages)) {
      for (const message of objectsIn(messages)) this.#put(message, line, hasLines);
      this.#keep(objectsIn(messages).map((message) => message.id ?? message));
    } else if ("$rewindTo" in fields) {
      const at = ids().indexOf(fields.$rewindTo);
      if (at >= 0) this.#drop(new Set(ids().slice(at)));
    } else if (Array.isArray(removeIds)) {
      const removed = new Set(removeIds);
      this.#keep(Array.isArray(orderIds) ? orderIds : ids().filter((id) => !removed.has(id)));
    } else this.#put(fields, line, hasLines);
  }

  // A message is written again, whole, each time that its usage or its calls' results come in.
  #put(fields: Fields, line: number, hasLines: boolean): void {
    if (fields.type !== "user" && fields.type !== "gemini") return;
    const id = fields.id ?? fields;
    const call = this.calls.get(id) ?? readCall(fields, line);
    if (call) this.calls.set(id, call);
    const turn = { fields, line: hasLines ? line : undefined, call };
    const known = this.#held.get(id);
    if (known) Object.assign(known, turn);
    else {
      this.#held.set(id, turn);
      this.thread.push(turn);
    }
  }

  // A compaction writes its summary as a new message, and then takes out the replies it replaces.
  #keep(ids: unknown[]): void {
    const history = ids.flatMap((id) => this.#held.get(id) ?? []);
    const kept = new Set(history);
    const gone = [...this.#held].filter(([, turn]) => !kept.has(turn));
    const unanswered = this.thread.slice(this.thread.findLastIndex(({ call }) => call) + 1);
    const summary = history.find((turn) => unanswered.includes(turn));
    if (summary && gone.some(([, { fields }]) => fields.type === "gemini")) {
      this.thread.length = this.thread.indexOf(summary);
      this.rewrites.push({ before: this.thread.length, history });
      for (const [id] of gone) this.#held.delete(id);
    } else this.#drop(new Set(gone.map(([id]) => id)));
  }

  #drop(ids: ReadonlySet<unknown>): void {
    const turns = new Set([...ids].map((id) => this.#held.get(id)));
    for (const id of ids) this.#held.delete(id);
    const stays = (turn: Turn) => !turns.has(turn);
    this.rewrites = this.rewrites.map(({ before, history }) => ({
      before: this.thread.slice(0, before).filter(stays).length,
      history: history.filter(stays),
    }));
    this.thread = this.thread.filter(stays);
  }
}

function readCall({ id, tokens, model, timestamp }: Fields, line: number): ModelCall | undefined {
  if (!isObject(tokens)) return undefined;
  const prompt = countOf(tokens.input, line) + countOf(tokens.tool, line);
  const { cached: cacheRead, output, thoughts: reasoning, total } = tokens;
  return {
    id: textOf(id) && `${id} ${timestamp}`,
    purpose: "reply",
    model: textOf(model),
    atMs: timeOf(timestamp),
    tokens: readTokens({ prompt, cacheRead, output, reasoning, total }, line),
  };
}

function toMessages({ fields, line, call }: Turn, turn: number, all: readonly Turn[]) {
  const parts = toParts(fields.content);
  const calls = objectsIn(fields.toolCalls);
  if (!parts.some((part) => part.functionCall)) {
    parts.push(...calls.map(({ id, name, args }) => ({ functionCall: { id, name, args } })));
  }
  // Later versions log the results a second time, as the message that they were sent in.
  const isAnswered = toParts(all[turn + 1]?.fields.content).some((part) => part.functionResponse);
  const results = isAnswered ? [] : calls.map(resultOf);
  const role = fields.type === "user" ? "user" : "model";
  const messages: (LoggedMessage & { turn: number })[] = [];
  const atMs = timeOf(fields.timestamp);
  if (parts.length > 0) messages.push({ native: { role, parts }, line, atMs, call, turn });
  if (results.length > 0) messages.push({ native: { role: "user", parts: results }, line, turn });
  return messages;
}

function resultOf({ id, name, result, status }: Fields): Fields {
  const parts = toParts(result);
  const answers = parts.filter(({ functionResponse }) => functionResponse);
  const own = answers.find(({ functionResponse }) => fieldsOf(functionResponse).id === id);
  const output = parts.map(({ text }) => text ?? "").join("") || status;
  return own ?? answers[0] ?? { functionResponse: { id, name, response: { output } } };
}

function toParts(content: unknown): Fields[] {
  return objectsIn([content].flat().map((part) => (textOf(part) ? { text: part } : part)));
}

import type { LogContent, LoggedMessage, ModelCall, OwnCompaction } from "../log.js";
import type { JsonRecord } from "../records/parse-records.js";
import { UnreadableError } from "../unreadable-error.js";
import { countOf, type Fields, fieldsOf, isObject, textOf, timeOf } from "./fields.js";
import type { LogReader } from "./reader.js";
import { isAnotherRoot, type LogNode, LogTree, withoutSidechains } from "./tree.js";

interface Message extends LoggedMessage {
  native: { role: string; content: unknown };
}

const EARLY_USAGE = "Output is undercounted where Claude Code logged a reply's usage as it began.";

/** Claude Code wraps each block of a message in a record that names its parent. */
export const claudeCode: LogReader = {
  agent: "claude-code",
  recognizes(fields) {
    if ("role" in fields) return false;
    // Qwen Code's records are the same but for their messages, so a bare one says nothing.
    const isNode = "uuid" in fields && (isObject(fields.message) || "userType" in fields);
    return isNode || "leafUuid" in fields || fields.type === "file-history-snapshot";
  },
  startsAnother: isAnotherRoot,
  read,
};

function read(records: readonly JsonRecord[]): LogContent {
  const main = withoutSidechains(records);
  const tree = new LogTree(main, "uuid");
  const branch = tree.branch(
    (node) => parentOf(node, tree),
    ({ fields }) => isObject(fields.message),
  );
  const calls = findCalls(records, new Set(main));
  const messages: Message[] = [];
  const compactions: (OwnCompaction & { summaryAt: number })[] = [];
  const places = new Map<unknown, number>();
  let before: LogNode | undefined;
  let model: string | undefined;

  for (const node of withSiblings(branch, tree)) {
    const { fields, line } = node;
    if (isBoundary(node) && messages.length > 0) {
      compactions.push({ before: messages.length, ...findPreserved(fields, messages, places) });
    }
    const role = roleOf(fields);
    if (!role) continue;
    const { content } = messageOf(node);
    if (typeof content !== "string" && !Array.isArray(content)) {
      throw new UnreadableError(`line ${line}: the message has no content.`);
    }
    const call = calls.get(callKey(fields));
    const message = { native: { role, content }, line, atMs: timeOf(fields.timestamp), call };
    const [last, compaction] = [messages.at(-1), compactions.at(-1)];
    if (fields.isCompactSummary && compaction) {
      compaction.history.splice(compaction.summaryAt, 0, message);
      continue;
    }
    if (last && before && continues(before, node)) {
      last.native.content = [...blocksOf(last.native.content), ...blocksOf(content)];
    } else messages.push(message);
    places.set(fields.uuid, messages.length - 1);
    model = textOf(messageOf(node).model) ?? model;
    before = node;
  }
  const isEarly = calls.size > 0 && !branch.some((node) => messageOf(node).stop_reason);
  const notes = isEarly ? [EARLY_USAGE] : [];
  return { model, messages, compactions, calls: [...calls.values()], notes };
}

// Each line of a reply repeats its usage, and the last has the final count of its output.
function findCalls(records: readonly JsonRecord[], main: ReadonlySet<JsonRecord>) {
  const calls = new Map<unknown, ModelCall>();
  for (const record of records) {
    const own = fieldsOf(record.value);
    // A subagent's replies are echoed as progress. Its own log, if it is given, has the same ids.
    const isEcho = own.type === "progress";
    const fields = isEcho ? fieldsOf(fieldsOf(own.data).message) : own;
    const { id, model, usage } = fieldsOf(fields.message);
    if (roleOf(fields) !== "assistant" || !isObject(usage)) continue;
    const count = (value: unknown) => countOf(value, record.line);
    const cacheWrite = count(usage.cache_creation_input_tokens);
    const forAnHour = count(fieldsOf(usage.cache_creation).ephemeral_1h_input_tokens);
    const earlier = calls.get(callKey(fields));
    calls.set(callKey(fields), {
      id: earlier?.id ?? (textOf(id) && `${id} ${fields.requestId ?? fields.timestamp}`),
      purpose: !isEcho && main.has(record) ? "reply" : "aside",
      model: textOf(model),
      atMs: earlier?.atMs ?? timeOf(fields.timestamp),
      tokens: {
        input: count(usage.input_tokens),
        cacheRead: count(usage.cache_read_input_tokens),
        cacheWrite,
        cacheWrite1h: Math.min(cacheWrite, forAnHour),
        output: Math.max(count(usage.output_tokens), earlier?.tokens.output ?? 0),
      },
    });
  }
  return calls;
}

function callKey(fields: Fields): unknown {
  return fieldsOf(fields.message).id ?? fields.uuid ?? fields;
}

function isBoundary({ fields }: LogNode): boolean {
  return fields.type === "system" && fields.subtype === "compact_boundary";
}

function parentOf(node: LogNode, tree: LogTree): unknown {
  const { parentUuid, logicalParentUuid } = node.fields;
  if (!isBoundary(node)) return parentUuid;
  // A boundary may name a message that was only written after it, as a child of its own summary.
  const id = parentUuid ?? logicalParentUuid;
  return (tree.nodes.get(id)?.line ?? node.line) < node.line ? id : undefined;
}

// Messages that a compaction kept are not written again: its boundary points back at them.
function findPreserved(boundary: Fields, messages: Message[], places: Map<unknown, number>) {
  const segment = fieldsOf(fieldsOf(boundary.compactMetadata).preservedSegment);
  const head = places.get(segment.headUuid) ?? messages.length;
  const history = messages.slice(head, (places.get(segment.tailUuid) ?? messages.length) + 1);
  return { history, summaryAt: segment.anchorUuid === boundary.uuid ? history.length : 0 };
}

// Parallel calls fork the tree, so a reply's blocks and their results are not all on one branch.
function withSiblings(branch: LogNode[], tree: LogTree): LogNode[] {
  const replies = new Map<unknown, LogNode[]>();
  const results = new Map<unknown, LogNode>();
  const onBranch = new Set(branch);
  for (const node of tree.nodes.values()) {
    const id = replyId(node);
    if (replies.has(id)) replies.get(id)?.push(node);
    else if (id) replies.set(id, [node]);
    for (const call of blockFields(node, "tool_result", "tool_use_id")) {
      if (onBranch.has(node) || !results.has(call)) results.set(call, node);
    }
  }
  const ordered = new Set<LogNode>();
  for (const node of branch) {
    if (ordered.has(node)) continue;
    const reply = replies.get(replyId(node)) ?? [node];
    const answers = reply
      .flatMap((piece) => blockFields(piece, "tool_use", "id"))
      .flatMap((call) => results.get(call) ?? [])
      .sort((a, b) => a.line - b.line);
    for (const piece of [...reply, ...answers]) ordered.add(piece);
  }
  return [...ordered];
}

/** A reply is logged one block to a line, and so are the results that answer it. */
function continues(before: LogNode, node: LogNode): boolean {
  if (replyId(node)) return replyId(node) === replyId(before);
  return [before, node].every((one) => blockFields(one, "tool_result", "tool_use_id").length > 0);
}

function roleOf({ type, message, isApiErrorMessage }: Fields): "user" | "assistant" | undefined {
  // The client writes its own notices as replies, but never sends them.
  if (!isObject(message) || isApiErrorMessage || message.model === "<synthetic>") return undefined;
  return type === "user" || type === "assistant" ? type : undefined;
}

function messageOf({ fields }: LogNode): Fields {
  return fieldsOf(fields.message);
}

function replyId(node: LogNode): unknown {
  return roleOf(node.fields) === "assistant" ? messageOf(node).id : undefined;
}

function blocksOf(content: unknown): unknown[] {
  return Array.isArray(content) ? content : [{ type: "text", text: content }];
}

function blockFields(node: LogNode, type: string, field: string): unknown[] {
  if (!roleOf(node.fields)) return [];
  return blocksOf(messageOf(node).content).flatMap((block) =>
    isObject(block) && block.type === type ? [block[field]] : [],
  );
}

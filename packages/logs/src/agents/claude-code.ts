import type { LogContent, LoggedMessage, OwnCompaction } from "../log.js";
import { UnreadableError } from "../unreadable-error.js";
import { callKey, findCalls, findOwnTotals, roleOf } from "./claude-code-calls.js";
import { type Fields, fieldsOf, isObject, textOf, timeOf } from "./fields.js";
import type { LogLine, LogReader } from "./reader.js";
import { byId, identify, isAnotherRoot, newestBranch, withoutSidechains } from "./tree.js";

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
  bulk: [
    {
      start: /^\{"parentUuid":[^{]*"message":\{[^{[]*"role":"assistant"[^{[]*"content":\[/,
      end: '],"stop_reason":',
    },
    { start: /^\{"parentUuid": ?"[^{]*"(message": ?\{"role": ?"user"|attachment":)/ },
    {
      start:
        /^\{"parentUuid": ?"[^{]*"data": ?\{("type": ?"\w+(?<!agent)_progress|"message": ?\{"type": ?"user")/,
    },
  ],
  read,
  readUsage: (lines) => readUsage(lines).usage,
};

function readUsage(lines: readonly LogLine[]) {
  const main = withoutSidechains(lines);
  const calls = findCalls(lines, new Set(main));
  const hasEnded = (node: LogLine) => messageOf(node).stop_reason;
  const notes = calls.size > 0 && !main.some(hasEnded) ? [EARLY_USAGE] : [];
  const ownTotals = findOwnTotals(main);
  const usage = { ...identify(main), calls: [...calls.values()], ownTotals, notes };
  return { main, calls, usage };
}

function read(lines: readonly LogLine[]): LogContent {
  const { main, calls, usage } = readUsage(lines);
  const tree = byId(main, "uuid");
  const hasMessage = ({ fields }: LogLine) => isObject(fields.message);
  const branch = newestBranch(tree, (node) => parentOf(node, tree), hasMessage);
  const messages: Message[] = [];
  const compactions: (OwnCompaction & { summaryAt: number })[] = [];
  const places = new Map<unknown, number>();
  let before: LogLine | undefined;
  let model: string | undefined;

  for (const node of withSiblings(branch, tree)) {
    const { fields, line } = node;
    const atMs = timeOf(fields.timestamp);
    if (isBoundary(node) && messages.length > 0) {
      const kept = findPreserved(fields, messages, places);
      compactions.push({ before: messages.length, atMs, ...kept });
    }
    const role = roleOf(fields);
    if (!role) continue;
    const { content: logged } = messageOf(node);
    if (typeof logged !== "string" && !Array.isArray(logged)) {
      throw new UnreadableError(`line ${line}: the message has no content.`);
    }
    // Models write blank text, which the provider would refuse, so the client leaves it out.
    if (blocksOf(logged).every(isBlank)) continue;
    const content = Array.isArray(logged) ? logged.filter((block) => !isBlank(block)) : logged;
    const message = { native: { role, content }, line, atMs, call: calls.get(callKey(fields)) };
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
  return { ...usage, model, messages, compactions };
}

function isBoundary({ fields }: LogLine): boolean {
  return fields.type === "system" && fields.subtype === "compact_boundary";
}

function parentOf(node: LogLine, tree: Map<unknown, LogLine>): unknown {
  const { parentUuid, logicalParentUuid } = node.fields;
  if (!isBoundary(node)) return parentUuid;
  // A boundary may name a message that was only written after it, as a child of its own summary.
  const id = parentUuid ?? logicalParentUuid;
  return (tree.get(id)?.line ?? node.line) < node.line ? id : undefined;
}

// Messages that a compaction kept are not written again: its boundary points back at them.
function findPreserved(boundary: Fields, messages: Message[], places: Map<unknown, number>) {
  const segment = fieldsOf(fieldsOf(boundary.compactMetadata).preservedSegment);
  const head = places.get(segment.headUuid) ?? messages.length;
  const history = messages.slice(head, (places.get(segment.tailUuid) ?? messages.length) + 1);
  return { history, summaryAt: segment.anchorUuid === boundary.uuid ? history.length : 0 };
}

// Parallel calls fork the tree, so a reply's blocks and their results are not all on one branch.
function withSiblings(branch: LogLine[], tree: Map<unknown, LogLine>): LogLine[] {
  const replies = new Map<unknown, LogLine[]>();
  const results = new Map<unknown, LogLine>();
  const onBranch = new Set(branch);
  for (const node of tree.values()) {
    const id = replyId(node);
    if (replies.has(id)) replies.get(id)?.push(node);
    else if (id) replies.set(id, [node]);
    for (const call of blockFields(node, "tool_result", "tool_use_id")) {
      if (onBranch.has(node) || !results.has(call)) results.set(call, node);
    }
  }
  const ordered = new Set<LogLine>();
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
function continues(before: LogLine, node: LogLine): boolean {
  if (replyId(node)) return replyId(node) === replyId(before);
  return [before, node].every((one) => blockFields(one, "tool_result", "tool_use_id").length > 0);
}

function messageOf({ fields }: LogLine): Fields {
  return fieldsOf(fields.message);
}

function replyId(node: LogLine): unknown {
  return roleOf(node.fields) === "assistant" ? messageOf(node).id : undefined;
}

function isBlank(block: unknown): boolean {
  return isObject(block) && block.type === "text" && !textOf(block.text)?.trim();
}

function blocksOf(content: unknown): unknown[] {
  return Array.isArray(content) ? content : [{ type: "text", text: content }];
}

function blockFields(node: LogLine, type: string, field: string): unknown[] {
  if (!roleOf(node.fields)) return [];
  return blocksOf(messageOf(node).content).flatMap((block) =>
    isObject(block) && block.type === type ? [block[field]] : [],
  );
}

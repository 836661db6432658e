import { UsageError } from "../usage-error.js";
import {
  findThread,
  indexNodes,
  isBoundary,
  type LogExtent,
  type LogNode,
} from "./claude-code-thread.js";
import { isObject, type JsonRecord } from "./parse-records.js";

interface Message {
  role: "user" | "assistant";
  content: unknown;
}

/** Claude Code wraps each message in a record that names its parent. */
export function isClaudeCodeLog(records: readonly JsonRecord[]): boolean {
  return records.some(
    ({ value }) =>
      isObject(value) &&
      !("role" in value) &&
      ("parentUuid" in value || "leafUuid" in value || ("uuid" in value && "message" in value)),
  );
}

/** Rebuilds the Anthropic request that a Claude Code log describes. */
export function readClaudeCodeLog(
  records: readonly JsonRecord[],
  extent: LogExtent,
): { request: { model?: string; messages: Message[] }; lines: number[]; notes: string[] } {
  const nodes = indexNodes(records);
  const thread = findThread(nodes, extent);
  const spoken = withSiblings(thread, nodes).filter(
    (node) => roleOf(node) && !(extent === "whole" && node.fields.isCompactSummary),
  );
  if (spoken.length === 0) throw new UsageError("is a Claude Code log that holds no messages.");
  const messages: Message[] = [];
  const lines: number[] = [];
  spoken.forEach((node, at) => {
    const { content } = messageOf(node);
    if (typeof content !== "string" && !Array.isArray(content)) {
      throw new UsageError(`line ${node.line}: the message has no content.`);
    }
    const [last, before] = [messages.at(-1), spoken[at - 1]];
    if (last && before && continues(before, node)) {
      last.content = [...blocksOf(last.content), ...blocksOf(content)];
    } else {
      messages.push({ role: roleOf(node) ?? "user", content });
      lines.push(node.line);
    }
  });
  const model = spoken.map((node) => messageOf(node).model).findLast((name) => name);

  const notes = ["A Claude Code log holds no system prompt or tool schemas; they are not counted."];
  if (thread.some(isBoundary)) {
    notes.push(
      extent === "whole"
        ? "Claude Code's own compactions are undone, so this is the whole conversation."
        : "Claude Code compacted this conversation; this is what it would send now.",
    );
  }
  return { request: { ...(typeof model === "string" && { model }), messages }, lines, notes };
}

// Parallel calls fork the tree, so a reply's blocks and their results are not all on one branch.
function withSiblings(thread: LogNode[], nodes: ReadonlyMap<string, LogNode>): LogNode[] {
  const replies = new Map<unknown, LogNode[]>();
  const results = new Map<unknown, LogNode>();
  const onThread = new Set(thread);
  for (const node of nodes.values()) {
    const id = replyId(node);
    if (replies.has(id)) replies.get(id)?.push(node);
    else if (id) replies.set(id, [node]);
    for (const call of blockFields(node, "tool_result", "tool_use_id")) {
      if (onThread.has(node) || !results.has(call)) results.set(call, node);
    }
  }
  const ordered = new Set<LogNode>();
  for (const node of thread) {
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
  if (roleOf(node) === "assistant") return !!replyId(node) && replyId(node) === replyId(before);
  return [before, node].every((one) => blockFields(one, "tool_result", "tool_use_id").length > 0);
}

function roleOf(node: LogNode): Message["role"] | undefined {
  const { type, message, isApiErrorMessage } = node.fields;
  // The client writes its own notices as replies, but never sends them.
  if (!isObject(message) || isApiErrorMessage || message.model === "<synthetic>") return undefined;
  return type === "user" || type === "assistant" ? type : undefined;
}

function messageOf({ fields }: LogNode): Record<string, unknown> {
  return isObject(fields.message) ? fields.message : {};
}

function replyId(node: LogNode): unknown {
  return roleOf(node) === "assistant" ? messageOf(node).id : undefined;
}

function blocksOf(content: unknown): unknown[] {
  return Array.isArray(content) ? content : [{ type: "text", text: content }];
}

function blockFields(node: LogNode, type: string, field: string): unknown[] {
  if (!roleOf(node)) return [];
  return blocksOf(messageOf(node).content).flatMap((block) =>
    isObject(block) && block.type === type ? [block[field]] : [],
  );
}

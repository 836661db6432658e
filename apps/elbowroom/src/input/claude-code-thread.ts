import { isObject, type JsonRecord } from "./parse-records.js";

/** A line of a Claude Code log that has a place in its tree. */
export interface LogNode {
  uuid: string;
  line: number;
  fields: Record<string, unknown>;
  /** The node on the line before, which stands in for a parent that was never written. */
  previous: LogNode | undefined;
}

/** All that was said, across the log's own compactions, or only what its model would now be sent. */
export type LogExtent = "whole" | "current";

/** The log's nodes by id, in file order. A resumed session repeats lines; the first one counts. */
export function indexNodes(records: readonly JsonRecord[]): Map<string, LogNode> {
  const nodes = new Map<string, LogNode>();
  // A subagent's own log is all sidechain. In any other, sidechains are separate conversations.
  const hasMainChain = records.some(
    ({ value }) => isObject(value) && isObject(value.message) && !value.isSidechain,
  );
  let previous: LogNode | undefined;
  for (const { value: fields, line } of records) {
    if (!isObject(fields) || typeof fields.uuid !== "string" || nodes.has(fields.uuid)) continue;
    if (hasMainChain && fields.isSidechain) continue;
    previous = { uuid: fields.uuid, line, fields, previous };
    nodes.set(fields.uuid, previous);
  }
  return nodes;
}

/** The branch that ends in the newest message, oldest first. */
export function findThread(nodes: ReadonlyMap<string, LogNode>, extent: LogExtent): LogNode[] {
  const leaf = [...nodes.values()].findLast((node) => isObject(node.fields.message));
  const thread = climb(nodes, leaf, (node) => extent === "current" && isBoundary(node));
  const [root] = thread;
  return extent === "current" && root ? withPreserved(nodes, thread, root) : thread;
}

/** Whether Claude Code compacted the conversation at this node. */
export function isBoundary({ fields }: LogNode): boolean {
  return fields.type === "system" && fields.subtype === "compact_boundary";
}

function climb(
  nodes: ReadonlyMap<string, LogNode>,
  from: LogNode | undefined,
  isTop: (node: LogNode) => boolean,
): LogNode[] {
  const path = new Set<LogNode>();
  for (let node = from; node && !path.has(node); node = parentOf(nodes, node)) {
    path.add(node);
    if (isTop(node)) break;
  }
  return [...path].reverse();
}

function parentOf(nodes: ReadonlyMap<string, LogNode>, node: LogNode): LogNode | undefined {
  const { parentUuid, logicalParentUuid } = node.fields;
  if (!isBoundary(node)) {
    return parentUuid === null ? undefined : (nodes.get(String(parentUuid)) ?? node.previous);
  }
  // A boundary may name a message that was only written after it, as a child of its own summary.
  const parent = nodes.get(String(parentUuid ?? logicalParentUuid));
  return parent && parent.line < node.line ? parent : node.previous;
}

// Messages that a compaction kept are not written again: its boundary points back at them.
function withPreserved(nodes: ReadonlyMap<string, LogNode>, thread: LogNode[], root: LogNode) {
  const { compactMetadata } = root.fields;
  const segment = isObject(compactMetadata) && compactMetadata.preservedSegment;
  if (!isObject(segment)) return thread;
  const isHead = (node: LogNode | undefined) => node?.uuid === segment.headUuid;
  const kept = climb(nodes, nodes.get(String(segment.tailUuid)), isHead);
  if (!isHead(kept[0])) return thread;
  const after = thread.findIndex((node) => node.uuid === segment.anchorUuid) + 1 || 2;
  return [...new Set([...thread.slice(0, after), ...kept, ...thread.slice(after)])];
}

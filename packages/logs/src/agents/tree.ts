import type { UsageContent } from "../log.js";
import { type Fields, isObject, textOf } from "./fields.js";
import type { LogLine } from "./reader.js";

// In these logs a line names its parent, so that the user can go back and branch off.

/** The lines by id, in file order. A resumed session repeats lines; the first one counts. */
export function byId(lines: readonly LogLine[], idField: string): Map<unknown, LogLine> {
  const tree = new Map<unknown, LogLine>();
  for (const node of lines) {
    const id = node.fields[idField];
    if (typeof id === "string" && !tree.has(id)) tree.set(id, node);
  }
  return tree;
}

/** The branch that ends in the newest line that `isLeaf`, oldest first. */
export function newestBranch(
  tree: ReadonlyMap<unknown, LogLine>,
  parentOf: (node: LogLine) => unknown,
  isLeaf = (_: LogLine) => true,
): LogLine[] {
  const nodes = [...tree.values()];
  // The line before stands in for a parent that was never written.
  const previous = new Map(nodes.map((node, at) => [node, nodes[at - 1]]));
  const branch = new Set<LogLine>();
  for (let node = nodes.findLast(isLeaf); node && !branch.has(node); ) {
    branch.add(node);
    const parent = parentOf(node);
    node = parent === null ? undefined : (tree.get(parent) ?? previous.get(node));
  }
  return [...branch].reverse();
}

/** Leaves out subagents' lines, unless this is a subagent's own log and there are no others. */
export function withoutSidechains(lines: readonly LogLine[]): readonly LogLine[] {
  const main = lines.filter(({ fields }) => !fields.isSidechain);
  return main.some(({ fields }) => "uuid" in fields && isObject(fields.message)) ? main : lines;
}

/** Whether a record is the first of another session than that of the lines before it. */
export function isAnotherRoot(fields: Fields, earlier: readonly LogLine[]): boolean {
  if (fields.parentUuid !== null || fields.subtype === "compact_boundary") return false;
  const last = earlier.findLast((one) => "parentUuid" in one.fields)?.fields ?? fields;
  return last.sessionId !== fields.sessionId || last.agentId !== fields.agentId;
}

/** Which conversation some lines are of. A subagent's carry the id of its parent's session. */
export function identify(lines: readonly LogLine[]): Pick<UsageContent, "id" | "parentId" | "cwd"> {
  const last = lines.findLast(({ fields }) => fields.uuid && fields.sessionId)?.fields ?? {};
  // The first, since the folder follows the agent's `cd`.
  const cwd = textOf(lines.find(({ fields }) => fields.cwd)?.fields.cwd);
  return last.isSidechain
    ? { id: textOf(last.agentId), parentId: textOf(last.sessionId), cwd }
    : { id: textOf(last.sessionId), cwd };
}

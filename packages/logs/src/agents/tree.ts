import type { UsageContent } from "../log.js";
import type { JsonRecord } from "../records/parse-records.js";
import { type Fields, fieldsOf, isObject, textOf } from "./fields.js";

/** A line of a log that names its parent, so that the user can go back and branch off. */
export interface LogNode {
  line: number;
  fields: Fields;
  /** The node on the line before, which stands in for a parent that was never written. */
  previous: LogNode | undefined;
}

export class LogTree {
  /** By id, in file order. A resumed session repeats lines; the first one counts. */
  readonly nodes = new Map<unknown, LogNode>();

  constructor(records: readonly JsonRecord[], idField: string) {
    let previous: LogNode | undefined;
    for (const { value: fields, line } of records) {
      if (!isObject(fields)) continue;
      const id = fields[idField];
      if (typeof id !== "string" || this.nodes.has(id)) continue;
      previous = { line, fields, previous };
      this.nodes.set(id, previous);
    }
  }

  /** The branch that ends in the newest node that `isLeaf`, oldest first. */
  branch(parentOf: (node: LogNode) => unknown, isLeaf = (_: LogNode) => true): LogNode[] {
    const path = new Set<LogNode>();
    let node = [...this.nodes.values()].findLast(isLeaf);
    while (node && !path.has(node)) {
      path.add(node);
      const parent = parentOf(node);
      node = parent === null ? undefined : (this.nodes.get(parent) ?? node.previous);
    }
    return [...path].reverse();
  }
}

/** Leaves out subagents' lines, unless this is a subagent's own log and there are no others. */
export function withoutSidechains(records: readonly JsonRecord[]): readonly JsonRecord[] {
  const main = records.filter(({ value }) => !(isObject(value) && value.isSidechain));
  return main.some(({ value }) => isObject(value) && "uuid" in value && isObject(value.message))
    ? main
    : records;
}

/** Whether a record is the first of another session than that of the records before it. */
export function isAnotherRoot(fields: Fields, earlier: readonly JsonRecord[]): boolean {
  if (fields.parentUuid !== null || fields.subtype === "compact_boundary") return false;
  const last = earlier.findLast(({ value }) => isObject(value) && "parentUuid" in value)?.value;
  return isObject(last) && (last.sessionId !== fields.sessionId || last.agentId !== fields.agentId);
}

/** Which conversation some records are of. A subagent's carry the id of its parent's session. */
export function identify(
  records: readonly JsonRecord[],
): Pick<UsageContent, "id" | "parentId" | "cwd"> {
  const { sessionId, agentId, isSidechain } = fieldsOf(
    records.findLast(({ value }) => fieldsOf(value).uuid && fieldsOf(value).sessionId)?.value,
  );
  // The first, since the folder follows the agent's `cd`.
  const cwd = textOf(fieldsOf(records.find(({ value }) => fieldsOf(value).cwd)?.value).cwd);
  return isSidechain
    ? { id: textOf(agentId), parentId: textOf(sessionId), cwd }
    : { id: textOf(sessionId), cwd };
}

import type { AgentName, LogContent, UsageContent } from "../log.js";
import type { Bulk } from "../records/bulk.js";
import type { Fields } from "./fields.js";

/** A record of a log, and the line that it starts on. */
export interface LogLine {
  fields: Fields;
  line: number;
}

/** Knows one agent's log. */
export interface LogReader {
  agent: AgentName;
  /** Whether this agent, and no other that is asked later, writes such a record. */
  recognizes(record: Fields): boolean;
  /** Whether a record that it recognizes opens a new log, where two were joined. */
  startsAnother(record: Fields, earlier: readonly LogLine[]): boolean;
  /** What `readUsage` need not parse. A pattern must not reach into any object but the first. */
  bulk?: readonly Bulk[];
  read(lines: readonly LogLine[], path: string | undefined): LogContent;
  /** The part of that which is about usage, where it takes less work. */
  readUsage?(lines: readonly LogLine[]): UsageContent;
}

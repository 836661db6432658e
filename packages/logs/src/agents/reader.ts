import type { AgentName, LogContent, UsageContent } from "../log.js";
import type { JsonRecord } from "../records/parse-records.js";
import type { Bulk } from "../records/skim-lines.js";
import type { Fields } from "./fields.js";

/** Knows one agent's log. */
export interface LogReader {
  agent: AgentName;
  /** Whether this agent, and no other that is asked later, writes such a record. */
  recognizes(record: Fields): boolean;
  /** Whether a record that it recognizes opens a new log, where two were joined. */
  startsAnother(record: Fields, earlier: readonly JsonRecord[]): boolean;
  /** What `readUsage` need not parse. A pattern must not reach into any object but the first. */
  bulk?: readonly Bulk[];
  read(records: readonly JsonRecord[], path: string | undefined): LogContent;
  /** The part of that which is about usage, where it takes less work. */
  readUsage?(records: readonly JsonRecord[]): UsageContent;
}

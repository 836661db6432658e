import type { AgentName, LogContent } from "../log.js";
import type { JsonRecord } from "../records/parse-records.js";
import type { Fields } from "./fields.js";

/** Knows one agent's log. */
export interface LogReader {
  agent: AgentName;
  /** Whether this agent, and no other that is asked later, writes such a record. */
  recognizes(record: Fields): boolean;
  /** Whether a record that it recognizes opens a new log, where two were joined. */
  startsAnother(record: Fields, earlier: readonly JsonRecord[]): boolean;
  read(records: readonly JsonRecord[]): LogContent;
}

export {
  AGENTS,
  type AgentLog,
  type AgentName,
  type BilledTokens,
  heldMessages,
  type LogContent,
  type LoggedMessage,
  type ModelCall,
  type OwnCompaction,
  toRequest,
} from "./log.js";
export { readLog, readLogs, toLogs } from "./read-logs.js";
export type { BadLine, JsonRecord, Records } from "./records/parse-records.js";
export type { Source } from "./records/read-bytes.js";
export { describeFileError } from "./records/read-bytes.js";
export { readRecords } from "./records/read-records.js";
export { UnreadableError } from "./unreadable-error.js";

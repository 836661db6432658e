export { type FindOptions, findLogs, type LogFile, type Place, usualPlaces } from "./find-logs.js";
export {
  AGENTS,
  type AgentLog,
  type AgentName,
  type BilledTokens,
  heldMessages,
  type LogContent,
  type LoggedMessage,
  type LogUsage,
  type ModelCall,
  type OwnCompaction,
  type OwnTotal,
  toRequest,
  type UsageContent,
} from "./log.js";
export { type ReadOptions, readLog, readLogs, readUsage, toLogs } from "./read-logs.js";
export type { BadLine, JsonRecord, Records } from "./records/parse-records.js";
export type { Source } from "./records/read-bytes.js";
export { describeFileError } from "./records/read-bytes.js";
export { readRecords } from "./records/read-records.js";
export { findUnloggedCalls } from "./unlogged-calls.js";
export { UnreadableError } from "./unreadable-error.js";

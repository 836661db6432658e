export {
  type FindOptions,
  findLogs,
  type LogFile,
  type UsualPlace,
  usualPlaces,
} from "./find-logs.js";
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
export { type ReadLogOptions, readLog, readLogs, readUsage, toLogs } from "./read-logs.js";
export {
  type BadLine,
  type JsonRecord,
  type Records,
  readRecords,
} from "./records/parse-records.js";
export { describeFileError, type Source } from "./records/read-bytes.js";
export type { JsonFault } from "./records/scan-value.js";
export { findUnloggedCalls } from "./unlogged-calls.js";
export { UnreadableError } from "./unreadable-error.js";

export { type Caching, readCaching } from "./caching.js";
export {
  type Instruction,
  instructionsIn,
  isAddedToResult,
  isClientText,
  namesTool,
  ownWords,
  withoutToolHeader,
} from "./client-habits.js";
export {
  type Conversation,
  type ReadOptions,
  readConversation,
  readSettings,
} from "./conversation.js";
export type {
  CallPart,
  Entry,
  MediaPart,
  OpaquePart,
  Part,
  ReasoningPart,
  ResultPart,
  TextPart,
} from "./entry.js";
export { FORMAT_NAMES } from "./formats/format.js";
export type { Reply } from "./formats/plain-text.js";
export { findKeptForLateResults } from "./late-calls.js";
export { parseCall } from "./parse-call.js";
export { repairConversation } from "./repair/repair-conversation.js";
export type { Settings, ToolDefinition } from "./settings.js";
export {
  findCall,
  findProtected,
  findRepeatedReminders,
  groupSpans,
  type Protection,
  type ProtectOptions,
  type Span,
} from "./spans.js";
export {
  classifyEvent,
  type EventKind,
  finishReasonIn,
  joinPieces,
  type ReplyPiece,
  readEvent,
} from "./stream-events.js";
export { escapeSummaryTags } from "./summary-marker.js";
export {
  readReply,
  type SummaryRequestPlan,
  withOutputLimit,
  writeSummaryRequest,
} from "./summary-request.js";
export { textOf } from "./text-of.js";
export { writeConversation } from "./write/write-conversation.js";

export { isRecall, recallTool } from "./definition.js";
export { type LookUpOptions, lookUp } from "./look-up/look-up.js";
export type { Recalled } from "./look-up/quote-passages.js";
export { RecallIndex, type RecallIndexOptions, type RecallQuery } from "./look-up/recall-index.js";
export { type RecallOptions, recall } from "./tool/recall.js";

export { CannotFitError, InvalidInputError } from "@elbowroom/messages";
export { type ClipTextOptions, clipText } from "./clip-text.js";
export type { CutReport } from "./fit/report.js";
export type { CutOptions } from "./history.js";
export { type MaskToolResultsOptions, maskToolResults } from "./mask-tool-results.js";
export type { SizeBudget } from "./size/measure.js";
export { type TruncateOptions, truncateToFit } from "./truncate-to-fit.js";
export { dropOldestTurns, halve, type KeepLastTurnsOptions, keepLastTurns } from "./turns.js";

export {
  type Budget,
  type BudgetOptions,
  createBudget,
  type Measurement,
} from "./budget/create-budget.js";
export type { UsageVerdict } from "./budget/usage-check.js";
export type { CountOptions } from "./count/count-options.js";
export { countText } from "./count/count-text.js";
export { countTokens, type TokenCount } from "./count/tally.js";
export { inputLimitOf, type LearntLimit, narrowLimit } from "./limits/learnt-limit.js";
export { LearntLimits } from "./limits/learnt-limits.js";
export type { RequestSize } from "./limits/request-size.js";
export { type MediaSize, measureMedia } from "./media/inspect-media.js";
export { getModel, type ModelInfo } from "./models/get-model.js";
export { isLocalModel } from "./models/local-model.js";
export { UnknownModelError } from "./models/unknown-model-error.js";
export { type ProviderError, parseProviderError } from "./provider/parse-provider-error.js";
export { readUsage, type Usage } from "./provider/read-usage.js";

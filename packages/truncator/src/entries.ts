export { type ClipEntryOptions, clipEntry } from "./shrink/clip-entry.js";
export { type MaskEntryOptions, maskEntry } from "./shrink/mask-entry.js";
export { briefOf, outcomeOf } from "./shrink/outcome.js";
export { hasBoundReasoning, withoutBoundReasoning } from "./shrink/stale-reasoning.js";
export { binarySearch } from "./size/search.js";
export { weighEntry } from "./size/weigh-entry.js";

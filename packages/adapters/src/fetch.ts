export {
  type CompactingFetch,
  type CompactingFetchOptions,
  compactingFetch,
  type FetchCall,
} from "./fetch/compacting-fetch.js";
export { recallTool } from "./shared/recall.js";

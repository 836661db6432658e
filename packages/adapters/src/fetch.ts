export {
  type CompactingFetch,
  type CompactingFetchOptions,
  compactingFetch,
  type FetchCall,
  type FetchCallOptions,
} from "./fetch/compacting-fetch.js";
export { recallTool } from "./shared/tools.js";

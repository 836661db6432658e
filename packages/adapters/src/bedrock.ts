export {
  type CompactionMiddleware,
  type CompactionMiddlewareOptions,
  type ConverseCall,
  compactionMiddleware,
} from "./bedrock/middleware.js";
export { recallTool } from "./shared/tools.js";

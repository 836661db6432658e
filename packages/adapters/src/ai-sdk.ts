export {
  type CompactionMiddleware,
  type CompactionMiddlewareOptions,
  compactionMiddleware,
  type ModelCall,
} from "./ai-sdk/middleware.js";
export { recallTool, toTools } from "./ai-sdk/tools.js";
export type { ToolDefinition } from "./shared/tools.js";

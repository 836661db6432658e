export {
  type CompactionMiddleware,
  type CompactionMiddlewareOptions,
  compactionMiddleware,
} from "./langchain/middleware.js";
export { recallTool, toTools } from "./langchain/tools.js";
export type { ToolDefinition } from "./shared/tools.js";

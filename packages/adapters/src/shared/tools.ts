import { recallTool as definition } from "@elbowroom/background-summarizer";

/** A tool in no framework's form, as `terminalTools` gives them. */
export interface ToolDefinition {
  name: string;
  description: string;
  /** JSON Schema for the arguments. */
  inputSchema: object;
  execute(args: unknown, options: { signal?: AbortSignal }): string | Promise<string>;
}

/** Marks a result as ours to answer. Users' stored histories hold it, some with nothing after it. */
export const STAND_IN_MARK = "[elbowroom:recall]";

const STAND_IN =
  `${STAND_IN_MARK} Nothing was recalled. Elbowroom puts the answer here as the request passes ` +
  "through its proxy or one of its adapters, if the request holds the whole conversation and this " +
  'tool\'s name ends in "recall". That did not happen, and calling again will not help: use what ' +
  "you can see, or read the source again.";

/**
 * The `recall` tool, for a framework that does not show its tools the history. It returns a
 * stand-in, and the adapter, which sees the whole history, sends the answer in its place.
 */
export const recallTool = { ...definition, execute: async (): Promise<string> => STAND_IN };

/** MCP clients put a prefix of their own before a tool's name. */
export function isRecall(toolName: string | undefined): boolean {
  return toolName?.toLowerCase().endsWith(definition.name) === true;
}

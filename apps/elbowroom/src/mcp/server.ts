import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type Progress,
  type Tool,
} from "@modelcontextprotocol/sdk/types.js";
import manifest from "../../package.json" with { type: "json" };

export interface McpCall {
  args: Record<string, unknown>;
  signal: AbortSignal;
  /** Unset when the client asked for no progress. */
  sendProgress: ((progress: Progress) => Promise<void>) | undefined;
}

export interface ServedTool {
  definition: Tool;
  answer(call: McpCall): Promise<{ texts: string[]; isError: boolean }>;
}

/** An MCP server for `tools`. It is the SDK's plain one, which takes JSON Schema. */
export function createServer(tools: ServedTool[], instructions: string | undefined): Server {
  const server = new Server(
    { name: "elbowroom", version: manifest.version },
    { capabilities: { tools: {} }, instructions },
  );

  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: tools.map(({ definition }) => definition),
  }));

  server.setRequestHandler(
    CallToolRequestSchema,
    async ({ params }, { signal, sendNotification }) => {
      const { name, arguments: args = {}, _meta: { progressToken } = {} } = params;
      const tool = tools.find(({ definition }) => definition.name === name);
      if (!tool) {
        const names = tools.map(({ definition }) => definition.name).join(", ");
        throw new McpError(ErrorCode.InvalidParams, `There is no tool "${name}". Use ${names}.`);
      }
      const sendProgress: McpCall["sendProgress"] =
        progressToken === undefined
          ? undefined
          : (progress) =>
              sendNotification({
                method: "notifications/progress",
                params: { progressToken, ...progress },
              });
      const { texts, isError } = await tool.answer({ args, signal, sendProgress });
      return { content: texts.map((text) => ({ type: "text", text })), isError };
    },
  );

  return server;
}

import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
} from "@modelcontextprotocol/sdk/types.js";
import manifest from "../../package.json" with { type: "json" };
import { UsageError } from "../usage-error.js";
import type { McpFlags } from "./flags.js";
import type { ServedTool } from "./terminal.js";

/** Serves until the client leaves or a signal comes, and then ends every command. */
export async function serveOverStdio(flags: McpFlags): Promise<void> {
  if (!flags.terminal && !flags.recall) {
    throw new UsageError("--no-terminal leaves nothing to serve. Add --recall.");
  }
  // A client waits for its servers to start, so only what is served is loaded.
  const terminal = flags.terminal
    ? await (await import("./terminal.js")).serveTerminal(flags)
    : undefined;
  const tools = [...(terminal?.tools ?? []), ...(flags.recall ? [await servedRecall()] : [])];

  // The SDK's plain server, which takes JSON Schema.
  const server = new Server(
    { name: "elbowroom", version: manifest.version },
    { capabilities: { tools: {} }, instructions: terminal?.instructions },
  );
  const definitions = tools.map(({ definition }) => definition);
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: definitions }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, request) => {
    const tool = tools.find(({ definition }) => definition.name === params.name);
    if (tool) return tool.answer(params.arguments ?? {}, request);
    const names = definitions.map(({ name }) => name).join(", ");
    throw new McpError(ErrorCode.InvalidParams, `There is no tool "${params.name}". Use ${names}.`);
  });

  const over = new Promise<void>((resolve) => {
    server.onclose = resolve;
    process.stdin.once("end", resolve).once("close", resolve);
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => resolve());
  });
  if (process.stdin.isTTY) console.error("Waiting for an MCP client on stdin. Ctrl-C stops.");
  await server.connect(new StdioServerTransport());
  await over;
  await terminal?.close();
  await server.close();
  process.stdin.destroy();
}

/** An MCP server never sees the history, so this gives the stand-in that the proxy answers. */
async function servedRecall(): Promise<ServedTool> {
  const { recallTool } = await import("@elbowroom/adapters/fetch");
  const { name, description, inputSchema, execute } = recallTool;
  const annotations = {
    title: "Recall earlier messages",
    readOnlyHint: true,
    openWorldHint: false,
  };
  return {
    definition: { name, description, inputSchema, annotations },
    answer: async () => ({ content: [{ type: "text", text: await execute() }], isError: false }),
  };
}

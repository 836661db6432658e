import { findLogs, readLog } from "@elbowroom/logs";
import { recallTool } from "@elbowroom/recall";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import manifest from "../../package.json" with { type: "json" };
import { MCP_NAME } from "./protocol.js";
import { answerRecall } from "./respond.js";

const STAND_IN = "The answer follows. If it does not, Elbowroom's hooks are not running.";

/** Only Codex tells a server which conversation calls. For the others, the next hook answers. */
export async function serveRecall(): Promise<void> {
  const server = new Server(
    { name: MCP_NAME, version: manifest.version },
    { capabilities: { tools: {} } },
  );
  const annotations = { readOnlyHint: true, openWorldHint: false };
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: [{ ...recallTool, annotations }],
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    const thread = params._meta?.threadId;
    const text =
      typeof thread === "string" ? await answerCodex(thread, params.arguments) : STAND_IN;
    return { content: [{ type: "text", text }] };
  });
  await server.connect(new StdioServerTransport());
}

async function answerCodex(thread: string, args: unknown): Promise<string> {
  const file = findLogs({ agent: "codex" }).findLast(({ path }) => path.includes(thread));
  return file
    ? answerRecall(await readLog(file.path), args)
    : "Error: Codex keeps no log of this conversation.";
}

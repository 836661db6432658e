import {
  type Result,
  type Terminal,
  type TerminalTool,
  terminalTools,
} from "@elbowroom/terminal-race";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type ToolAnnotations,
} from "@modelcontextprotocol/sdk/types.js";
import manifest from "../../package.json" with { type: "json" };
import { limitWaits } from "./limit-waits.js";
import { Notices } from "./notices.js";
import { reportProgress } from "./progress.js";

const ANNOTATIONS: Record<TerminalTool["name"], ToolAnnotations> = {
  run_in_terminal: { title: "Run a command", destructiveHint: true, openWorldHint: true },
  get_terminal_output: {
    title: "Read a command's output",
    readOnlyHint: true,
    openWorldHint: false,
  },
  send_to_terminal: { title: "Type into a command", destructiveHint: true, openWorldHint: true },
  kill_terminal: {
    title: "End a command",
    destructiveHint: true,
    idempotentHint: true,
    openWorldHint: false,
  },
};

/** The terminal's four tools as an MCP server. It is the SDK's plain one, which takes JSON Schema. */
export function createServer(terminal: Terminal, maxWaitMs: number): Server {
  const tools = terminalTools(limitWaits(terminal, maxWaitMs));
  const notices = new Notices(terminal);
  const server = new Server(
    { name: "elbowroom", version: manifest.version },
    { capabilities: { tools: {} } },
  );

  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: tools.map(({ name, description, inputSchema }) => ({
      name,
      description,
      inputSchema,
      annotations: ANNOTATIONS[name],
    })),
  }));

  server.setRequestHandler(
    CallToolRequestSchema,
    async ({ params }, { signal, sendNotification }) => {
      const { name, arguments: args = {}, _meta: { progressToken } = {} } = params;
      const tool = tools.find((it) => it.name === name);
      if (!tool) {
        const names = tools.map((it) => it.name).join(", ");
        throw new McpError(ErrorCode.InvalidParams, `There is no tool "${name}". Use ${names}.`);
      }

      let result: Result | undefined;
      const call = tool.execute(args, { signal, onResult: (it) => (result = it) });
      // A command is listed as soon as it is asked for, so a new one is the last.
      const id = name === "run_in_terminal" ? terminal.list().at(-1)?.id : args.id;
      const stopProgress =
        progressToken === undefined
          ? undefined
          : reportProgress(terminal, id, (progress) =>
              sendNotification({
                method: "notifications/progress",
                params: { progressToken, ...progress },
              }),
            );
      const text = await call;
      stopProgress?.();

      // The client gets no answer to a call that it has cancelled.
      if (signal.aborted) {
        if (result) notices.addUndelivered(result.id, text);
        return { content: [] };
      }
      const texts = [text, ...notices.take(result)];
      return {
        content: texts.map((it) => ({ type: "text", text: it })),
        isError: result === undefined,
      };
    },
  );

  return server;
}

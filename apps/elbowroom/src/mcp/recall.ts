import { recallTool } from "@elbowroom/adapters/fetch";
import type { ServedTool } from "./server.js";

const { name, description, inputSchema, execute } = recallTool;

/** An MCP server never sees the history, so this gives the stand-in that the proxy answers. */
export const servedRecall: ServedTool = {
  definition: {
    name,
    description,
    inputSchema,
    annotations: { title: "Recall earlier messages", readOnlyHint: true, openWorldHint: false },
  },
  answer: async () => ({ texts: [await execute()], isError: false }),
};

import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { UsageError } from "../usage-error.js";
import type { McpFlags } from "./flags.js";
import { createServer } from "./server.js";

/** Serves until the client leaves or a signal comes, and then ends every command. */
export async function serveOverStdio(flags: McpFlags): Promise<void> {
  if (!flags.terminal && !flags.recall) {
    throw new UsageError("--no-terminal leaves nothing to serve. Add --recall.");
  }
  // A client waits for its servers to start, so only what is served is loaded.
  const terminal = flags.terminal
    ? await (await import("./terminal.js")).serveTerminal(flags)
    : undefined;
  const recall = flags.recall ? [(await import("./recall.js")).servedRecall] : [];
  const server = createServer([...(terminal?.tools ?? []), ...recall], terminal?.instructions);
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

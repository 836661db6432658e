import { createTerminal, type Terminal, TerminalError } from "@elbowroom/terminal-race";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { UsageError } from "../usage-error.js";
import type { McpFlags } from "./command.js";
import { createServer } from "./server.js";

const FLAGS_BY_OPTION: Record<string, string> = {
  "options.cwd": "--cwd",
  "options.shell": "--shell",
  "options.env": "--withhold",
};

/** Serves until the client leaves or a signal comes, and then ends every command. */
export async function serveOverStdio(flags: McpFlags): Promise<void> {
  const terminal = openTerminal(flags);
  const server = createServer(terminal, flags.maxWait * 1000);
  const over = new Promise<void>((resolve) => {
    server.onclose = resolve;
    process.stdin.once("end", resolve).once("close", resolve);
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => resolve());
  });
  if (process.stdin.isTTY) console.error("Waiting for an MCP client on stdin. Ctrl-C stops.");
  await server.connect(new StdioServerTransport());
  await over;
  await terminal.close();
  await server.close();
  process.stdin.destroy();
}

function openTerminal({
  cwd,
  shell,
  idleSilence,
  maxWait,
  maxOutput,
  withhold = [],
}: McpFlags): Terminal {
  try {
    return createTerminal({
      cwd,
      shell,
      env: Object.fromEntries(withhold.map((name) => [name, undefined])),
      idleSilenceMs: idleSilence * 1000,
      timeoutMs: maxWait * 1000,
      maxOutputChars: maxOutput,
    });
  } catch (error) {
    if (!(error instanceof TerminalError)) throw error;
    throw new UsageError(
      error.message.replace(/^options\.\w+/, (option) => FLAGS_BY_OPTION[option] ?? option),
    );
  }
}

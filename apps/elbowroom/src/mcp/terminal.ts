import { type Result, type TerminalTool, terminalTools } from "@elbowroom/terminal-race";
import type { CallToolResult, Tool, ToolAnnotations } from "@modelcontextprotocol/sdk/types.js";
import { openTerminal } from "../terminal/open.js";
import type { McpFlags } from "./flags.js";
import { type McpRequest, reportProgress } from "./progress.js";

export interface ServedTool {
  definition: Tool;
  answer(args: Record<string, unknown>, request: McpRequest): Promise<CallToolResult>;
}

/** Past this many, the oldest answers to cancelled calls are dropped. */
const MAX_UNDELIVERED = 8;

/** A client that defers tools shows its model only this, and their names. */
const instructionsFor = (where: string) =>
  `A real terminal ${where} that always hands control back, and kills nothing unasked. ` +
  "Use run_in_terminal for a command that may ask for input (a prompt, a REPL, an editor), keep running " +
  "(a server, a watcher), take long, or print a lot. Then answer it with send_to_terminal, wait for a pattern " +
  "or its end with get_terminal_output, or end it with kill_terminal. " +
  "In output, [hidden:NAME] stands for a secret: commands still have the real value.";

const RISKY = { destructiveHint: true, openWorldHint: true };
const ANNOTATIONS: Record<TerminalTool["name"], ToolAnnotations> = {
  run_in_terminal: { title: "Run a command", ...RISKY },
  get_terminal_output: {
    title: "Read a command's output",
    readOnlyHint: true,
    openWorldHint: false,
  },
  send_to_terminal: { title: "Type into a command", ...RISKY },
  kill_terminal: { title: "End a command", ...RISKY, idempotentHint: true, openWorldHint: false },
};

/** A new terminal's four tools, and what ends its commands. */
export async function serveTerminal(
  flags: McpFlags,
): Promise<{ tools: ServedTool[]; instructions: string; close(): Promise<void> }> {
  const terminal = await openTerminal(flags, {
    cwd: flags.cwd,
    shell: flags.shell,
    loginEnv: flags.loginEnv,
    idleSilenceMs: flags.idleSilence * 1000,
    timeoutMs: 0,
    maxWaitMs: flags.maxWait * 1000,
    maxOutputChars: flags.maxOutput,
  });
  /** The answers to cancelled calls, which hold a command's id and its output so far. */
  const undelivered: string[] = [];

  const serve = ({ execute, ...tool }: TerminalTool): ServedTool => ({
    definition: { ...tool, annotations: ANNOTATIONS[tool.name] },
    async answer(args, request) {
      const { signal } = request;
      let result: Result | undefined;
      const stopProgress = reportProgress(terminal, args, request);
      const text = await execute(args, { signal, onResult: (it) => (result = it) });
      stopProgress();

      // The client gets no answer to a call that it has cancelled.
      if (signal.aborted && result) {
        undelivered.push(`[A cancelled call on command ${result.id} would have given:]\n${text}`);
        if (undelivered.length > MAX_UNDELIVERED) undelivered.shift();
      }
      const texts = signal.aborted ? [] : [text, ...undelivered.splice(0)];
      return { content: texts.map((text) => ({ type: "text", text })), isError: !result };
    },
  });

  const tools = terminalTools(terminal, { maxOutputTokens: flags.maxOutputTokens }).map(serve);
  const where =
    flags.via === undefined ? "on this machine" : "in a container or on another machine";
  return { tools, instructions: instructionsFor(where), close: terminal.close };
}

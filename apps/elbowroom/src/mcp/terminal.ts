import {
  createTerminal,
  type Result,
  type Terminal,
  TerminalError,
  type TerminalTool,
  terminalTools,
} from "@elbowroom/terminal-race";
import type { ToolAnnotations } from "@modelcontextprotocol/sdk/types.js";
import { UsageError } from "../usage-error.js";
import type { McpFlags } from "./flags.js";
import { reportProgress } from "./progress.js";
import type { Call, ServedTool } from "./server.js";

/** Past this many, the oldest answers to cancelled calls are dropped. */
const MAX_UNDELIVERED = 8;

const FLAGS_BY_OPTION: Record<string, string> = {
  "options.cwd": "--cwd",
  "options.shell": "--shell",
  "options.env": "--withhold",
};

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

/** A new terminal's four tools, and what ends its commands. */
export function serveTerminal(flags: McpFlags): { tools: ServedTool[]; close(): Promise<void> } {
  const terminal = openTerminal(flags);
  /** The answers to cancelled calls, which hold a command's id and its output so far. */
  const undelivered: string[] = [];

  async function answer(tool: TerminalTool, { args, signal, sendProgress }: Call) {
    let result: Result | undefined;
    const call = tool.execute(args, { signal, onResult: (it) => (result = it) });
    // A command is listed as soon as it is asked for, so a new one is the last.
    const id = tool.name === "run_in_terminal" ? terminal.list().at(-1)?.id : args.id;
    const stopProgress = sendProgress && reportProgress(terminal, id, sendProgress);
    const text = await call;
    stopProgress?.();

    // The client gets no answer to a call that it has cancelled.
    if (signal.aborted && result) {
      undelivered.push(`[A cancelled call on command ${result.id} would have given:]\n${text}`);
      if (undelivered.length > MAX_UNDELIVERED) undelivered.shift();
    }
    const texts = signal.aborted ? [] : [text, ...undelivered.splice(0)];
    return { texts, isError: result === undefined };
  }

  const tools = terminalTools(terminal, { maxOutputTokens: flags.maxOutputTokens }).map(
    (tool): ServedTool => {
      const { name, description, inputSchema } = tool;
      return {
        definition: { name, description, inputSchema, annotations: ANNOTATIONS[name] },
        answer: (call) => answer(tool, call),
      };
    },
  );
  return { tools, close: terminal.close };
}

function openTerminal(flags: McpFlags): Terminal {
  const { cwd, shell, loginEnv, idleSilence, maxWait, maxOutput, withhold = [] } = flags;
  try {
    return createTerminal({
      cwd,
      shell,
      loginEnv,
      env: Object.fromEntries(withhold.map((name) => [name, undefined])),
      idleSilenceMs: idleSilence * 1000,
      timeoutMs: 0,
      maxWaitMs: maxWait * 1000,
      maxOutputChars: maxOutput,
    });
  } catch (error) {
    if (!(error instanceof TerminalError)) throw error;
    throw new UsageError(
      error.message.replace(/^options\.\w+/, (option) => FLAGS_BY_OPTION[option] ?? option),
    );
  }
}

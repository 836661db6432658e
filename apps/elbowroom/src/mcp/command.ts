import { type Command, InvalidArgumentError } from "commander";
import type { McpFlags } from "./flags.js";

/** MCP clients usually give up on a call after 60 seconds. */
const MAX_WAIT_SECONDS = 50;
const IDLE_SILENCE_SECONDS = 20;

const HELP = `
Commands run as you, with no sandbox. Let your MCP client ask before each call.

Example, in a client's configuration:
  { "mcpServers": { "terminal": { "command": "elbowroom", "args": ["mcp", "--cwd", "/my/project"] } } }`;

export function registerMcp(program: Command): void {
  program
    .command("mcp")
    .description("serve a terminal that always answers to an MCP client, over stdio")
    .option("--cwd <folder>", "where the first command starts (default: this folder)")
    .option("--shell <path>", "bash or a POSIX sh (default: bash)")
    .option(
      "--idle-silence <seconds>",
      "when a quiet command moves to the background; 0 for never",
      seconds(0),
      IDLE_SILENCE_SECONDS,
    )
    .option(
      "--max-wait <seconds>",
      "the longest that any call waits",
      seconds(0.1),
      MAX_WAIT_SECONDS,
    )
    .option("--max-output <chars>", "where output is cut to its head and tail", parseChars)
    .option("--withhold <name...>", "environment variables that commands do not get")
    .option("--recall", "also serve the recall tool, which `elbowroom proxy` answers")
    .option("--no-terminal", "serve no shell, only --recall")
    .addHelpText("after", HELP)
    .action(async (flags: McpFlags) => {
      const { serveOverStdio } = await import("./serve.js");
      await serveOverStdio(flags);
    });
}

function seconds(least: number): (text: string) => number {
  return (text) => {
    const value = Number.parseFloat(text);
    if (/^\d{1,6}(\.\d+)?s?$/.test(text) && value >= least) return value;
    throw new InvalidArgumentError(`Give a number of seconds, ${least} or more, such as 30.`);
  };
}

function parseChars(text: string): number {
  if (/^[1-9]\d{0,7}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a number of characters, such as 30000.");
}

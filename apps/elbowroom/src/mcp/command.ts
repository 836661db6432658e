import { type Command, InvalidArgumentError } from "commander";
import { parseSeconds, parseTokenCount } from "../flags.js";
import { addTerminalFlags } from "../terminal/flags.js";
import type { McpFlags } from "./flags.js";

/** MCP clients usually give up on a call after 60 seconds. */
const MAX_WAIT_SECONDS = 50;
const IDLE_SILENCE_SECONDS = 20;

const HELP = `
Commands run as you, with no sandbox. Let your MCP client ask before each call:
its rules for its own shell do not cover this one.

Example, in a client's configuration:
  { "mcpServers": { "terminal": { "command": "elbowroom", "args": ["mcp", "--cwd", "/my/project"] } } }`;

export function registerMcp(program: Command): void {
  const command = program
    .command("mcp")
    .description("serve a terminal that always answers to an MCP client, over stdio")
    .option("--cwd <folder>", "where the first command starts (default: this folder)")
    .option("--shell <path>", "bash or a POSIX sh (default: bash)")
    .option(
      "--login-env",
      "start from the variables that your profile and rc file set, such as PATH",
    )
    .option(
      "--idle-silence <seconds>",
      "when a quiet command moves to the background; 0 for never",
      parseSeconds(),
      IDLE_SILENCE_SECONDS,
    )
    .option(
      "--max-wait <seconds>",
      "the longest that any call waits",
      parseSeconds(0.1),
      MAX_WAIT_SECONDS,
    )
    .option(
      "--max-output-tokens <tokens>",
      "where output is condensed (default: 8k)",
      parseTokenCount,
    )
    .option("--max-output <chars>", "the same in characters, in place of that default", parseChars);
  addTerminalFlags(command, { many: true })
    .option("--recall", "also serve the recall tool, which `elbowroom proxy` answers")
    .option("--no-terminal", "serve no shell, only --recall")
    .addHelpText("after", HELP)
    .action(async (flags: McpFlags) => {
      const { serveOverStdio } = await import("./serve.js");
      await serveOverStdio(flags);
    });
}

function parseChars(text: string): number {
  if (/^[1-9]\d{0,7}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a number of characters, such as 30000.");
}

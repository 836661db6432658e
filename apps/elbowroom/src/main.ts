import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { registerAgent } from "./agent/command.js";
import { registerBill } from "./bill/command.js";
import { registerDemo } from "./demo/command.js";
import { reportFailure } from "./exit.js";
import { registerInspect } from "./inspect/command.js";
import { registerMcp } from "./mcp/command.js";
import { registerProxy } from "./proxy/command.js";
import { registerReplay } from "./replay/command.js";
import { registerRun } from "./run/command.js";

const HELP = `
Exit codes: 0 fine, 1 problems found, 2 bad usage or unreadable input.

Examples:
  $ elbowroom demo
  $ elbowroom inspect conversation.json
  $ elbowroom agent --help`;

/** Runs a command line, and sets the exit code. */
export async function main(args: readonly string[]): Promise<void> {
  const program = new Command("elbowroom")
    .description("Keeps a long-running LLM agent working.")
    .version(manifest.version)
    .showHelpAfterError("Add --help for the options and an example.")
    .addHelpText("after", HELP)
    .exitOverride();

  registerDemo(program);
  registerRun(program);
  registerAgent(program);
  registerBill(program);
  registerReplay(program);
  registerInspect(program);
  registerProxy(program);
  registerMcp(program);

  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    process.exitCode = reportFailure(error);
  }
}

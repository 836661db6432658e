import type { Command } from "commander";
import { formatOption, parseTokenCount } from "../flags.js";
import type { InspectFlags } from "./flags.js";

const HELP = `
The input is never overwritten. With no path given, a copy goes beside it.
Exits with 1 if the provider would refuse the conversation, or its copy.

Examples:
  $ elbowroom inspect conversation.json
  $ elbowroom inspect log.jsonl --model gpt-5 --fix
  $ elbowroom inspect conversation.json --fit 32k -o short.json`;

export function registerInspect(program: Command): void {
  program
    .command("inspect")
    .description("show where a conversation's tokens go, and why a provider would refuse it")
    .argument("<file>", "a request, a list of messages, JSONL or an agent's log; - for stdin")
    .argument("[copy]", "a new file for --fix or --fit to write")
    .option("--model <name>", "the model to count tokens for (default: the file's)")
    .option("--window <tokens>", "the context window (default: the model's)", parseTokenCount)
    .addOption(formatOption())
    .option("--fix", "write a repaired copy")
    .option("--fit <tokens>", "write a repaired copy of at most this size", parseTokenCount)
    .option("-o, --output <path>", "write the copy here, replacing what is there; - for stdout")
    .option("--json", "print one JSON value")
    .addHelpText("after", HELP)
    .action(async (file: string, copy: string | undefined, flags: InspectFlags) => {
      const { inspect } = await import("./inspect.js");
      await inspect(file, copy, flags);
    });
}

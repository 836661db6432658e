import { type Command, Option } from "commander";
import { parseSeconds, parseTarget, parseTokenCount } from "../flags.js";
import { addTerminalFlags } from "../terminal/flags.js";
import type { AgentFlags } from "./flags.js";

/** Someone is watching, so a quiet command is handed back sooner than the terminal's default. */
const IDLE_SILENCE_SECONDS = 15;

const HELP = `
Keys come from OPENAI_API_KEY or ANTHROPIC_API_KEY. A server of your own may need none.
In a conversation, /context shows where the tokens are, /compact summarizes now,
Ctrl-C stops the step, and Ctrl-D leaves.

Examples:
  $ elbowroom agent "make the failing test pass"
  $ elbowroom agent --base-url http://localhost:11434/v1 --model qwen3 --window 32k
  $ elbowroom agent --resume`;

export function registerAgent(program: Command): void {
  const command = program
    .command("agent")
    .description("run a coding agent in this folder, on OpenAI, Anthropic or a compatible server")
    .argument("[task...]", "what to do; without it, a conversation starts")
    .option("-m, --model <name>", "the model (default: by which key is set)")
    .addOption(
      new Option("--provider <api>", "the API to speak (default: by model and key)").choices([
        "openai",
        "anthropic",
      ]),
    )
    .option("--base-url <url>", "a compatible server")
    .option("--window <tokens>", "the context window, such as 32k", parseTokenCount)
    .option("--target <tokens>", "keep requests near this size, such as 100k or auto", parseTarget)
    .option("--summary-model <name>", "a cheaper model to write the summaries")
    .option(
      "--idle-silence <seconds>",
      "when a quiet command moves to the background",
      parseSeconds(),
      IDLE_SILENCE_SECONDS,
    );
  addTerminalFlags(command, { many: false })
    .option("-y, --yes", "run commands and write files without asking")
    .option("--resume [file]", "carry on this folder's latest conversation, or the one in file")
    .option("--save <file>", "where to save the conversation")
    .addHelpText("after", HELP)
    .action(async (words: string[], flags: AgentFlags) => {
      const { runAgent } = await import("./run.js");
      process.exitCode = await runAgent(words.join(" ").trim() || undefined, flags);
    });
}

import type { Command } from "commander";

const HELP = `
Needs no key and no network. The model is scripted; the loop, the shell, the tokenizer
and the compactor are those of \`elbowroom agent\`. It works in a temporary folder.

Examples:
  $ elbowroom demo
  $ elbowroom demo --save demo.jsonl && elbowroom inspect demo.jsonl`;

export function registerDemo(program: Command): void {
  program
    .command("demo")
    .description("watch the agent do a small job in a small window, with a scripted model")
    .option("--save <file>", "keep the conversation, to inspect or replay")
    .addHelpText("after", HELP)
    .action(async (flags: { save?: string }) => {
      const { runDemo } = await import("./run.js");
      process.exitCode = await runDemo(flags);
    });
}

import type { Command } from "commander";
import { addProxyFlags } from "../proxy/flags.js";
import type { RunFlags } from "./run.js";

const HELP = `
claude, codex, gemini, opencode, pi and qwen get their own settings and hooks,
for this launch alone. Any other command, and any flag but --target, --observe
and --print-settings, uses the proxy. The exit code is the command's own.

Examples:
  $ elbowroom run -- codex
  $ elbowroom run --observe -- claude --continue
  $ elbowroom run --target 60k -- python agent.py`;

/** The flags that do not call for the proxy. */
const HOOK_FLAGS = ["target", "observe", "printSettings"];

export function registerRun(program: Command): void {
  const command = program
    .command("run")
    .description("run a coding agent under Elbowroom, with no set-up")
    .usage("[options] -- <command> [arguments...]")
    .argument("<command...>", "the agent, and its own arguments")
    .option("--print-settings", "print the agent's settings and hooks, to add them for good")
    .option("--proxy", "send a known agent's calls through the proxy, in place of hooks")
    .option("--upstream <url>", "send every call here (default: where the agent would)")
    .option("--store <place>", "for checkpoints (default: your cache folder)");
  addProxyFlags(command, { port: 0, target: "auto", scope: "shared", drainSeconds: 0 })
    .addHelpText("after", HELP)
    .action(async (words: string[], flags: RunFlags) => {
      const { run } = await import("./run.js");
      const given = Object.keys(flags).filter(
        (name) => command.getOptionValueSource(name) === "cli",
      );
      await run(words, flags, !given.every((name) => HOOK_FLAGS.includes(name)));
    });
}

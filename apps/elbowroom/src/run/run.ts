import type { ProxyFlags } from "../proxy/flags.js";
import { UsageError } from "../usage-error.js";
import type { Launch } from "./agents/agent.js";
import { anyCommand } from "./agents/any-command.js";
import { knownAgent } from "./agents/known-agent.js";
import { runCommand } from "./child.js";
import { say } from "./lines.js";
import { writeScratchFile } from "./scratch.js";
import { printHooks, runWithHooks } from "./with-hooks/run-with-hooks.js";

export type RunFlags = ProxyFlags & { printSettings?: boolean };

/** Runs a known agent by its own settings and hooks, and anything else through the proxy. */
export async function run(words: string[], flags: RunFlags, wantsProxy: boolean): Promise<void> {
  const [command = "", ...args] = words;
  const start = { args, env: process.env, cwd: process.cwd(), writeFile: writeScratchFile };
  const { agent, name, argsAt } = knownAgent(command, start);

  async function launch({ args: changed, env, notes = [], finish }: Launch) {
    for (const note of notes) say(note);
    const allArgs = changed ? [...args.slice(0, argsAt), ...changed] : args;
    const hurry = await runCommand(command, allArgs, { ...process.env, ...env });
    finish?.();
    return hurry;
  }

  if (flags.printSettings) {
    if (agent && !wantsProxy) return printHooks(agent, flags.target);
    throw new UsageError("--print-settings needs a known agent, and none of the proxy's flags.");
  }
  if (agent?.subcommands?.test(args[argsAt] ?? "")) {
    await launch({ notes: [`${name} ${args[argsAt]} calls no model, so it runs as it is.`] });
  } else if (agent && !wantsProxy) {
    await runWithHooks(agent, flags, launch);
  } else {
    const { runThroughProxy } = await import("./through-proxy/run-through-proxy.js");
    await runThroughProxy(
      agent?.throughProxy ?? ((proxy) => anyCommand(start, proxy)),
      flags,
      launch,
    );
  }
}

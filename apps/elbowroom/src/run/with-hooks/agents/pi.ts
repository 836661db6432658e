import { join } from "node:path";
import { PLUGIN_VARIABLE } from "../../../hooks/call-hook.js";
import { flagValues, hasFlag } from "../../launch/arguments.js";
import { homeOf, readJson, textAt, valueAt } from "../../launch/settings-files.js";
import type { HookedAgent } from "./agent.js";
import { pluginSource } from "./hook-command.js";

/** Behind a flag of ours, these would go to the model as a prompt. */
const SUBCOMMANDS = /^(?:auth|config|install|list|mcp|remove|uninstall|update)$/;

const extension = (target: number | undefined, isForGood = false) =>
  pluginSource("pi-extension.js", "createExtension", { target, isForGood });

export const pi: HookedAgent = {
  log: "pi",
  read({ args, env, cwd }) {
    const folders = [
      join(cwd, ".pi"),
      env.PI_CODING_AGENT_DIR || join(homeOf(env), ".pi", "agent"),
    ];
    const files = folders.map((folder) => readJson(join(folder, "settings.json")));
    const configured = files.map((file) => textAt(file, "defaultModel")).find(Boolean);
    return {
      model: flagValues(args, "--model").at(-1) ?? configured,
      keepsOwnSize: files.some((file) => valueAt(file, "compaction.enabled") === false),
      hidesLines: hasFlag(args, "-p", "--print", "--mode"),
      leftAlone: SUBCOMMANDS.test(args[0] ?? "") && `pi ${args[0]} calls no model.`,
    };
  },
  launch: ({ args }, target, { write }) => ({
    args: ["--extension", write("elbowroom.js", extension(target)), ...args],
    env: { [PLUGIN_VARIABLE]: "pi" },
  }),
  settings: (_, target) => ({ "~/.pi/agent/extensions/elbowroom.js": extension(target, true) }),
  ifHooksDidNotRun: "They need pi 1.0 or later.",
};

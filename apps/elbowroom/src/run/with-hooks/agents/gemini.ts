import { join } from "node:path";
import { MCP_NAME, TIMEOUT_SECONDS } from "../../../hooks/protocol.js";
import { hasFlag } from "../../launch/arguments.js";
import { homeOf, readJson, valueAt } from "../../launch/settings-files.js";
import type { HookedAgent, Start } from "./agent.js";
import { mirrorHome } from "./gemini-home.js";
import { asJson, commandHook, RECALL_SERVER, stoppableHookLine } from "./hook-command.js";

/** Its size is a share of the window, which it takes to be this for every Gemini model. */
const WINDOW = 1_048_576;
const SUBCOMMANDS = /^(?:extensions?|gemma|hooks?|mcp|models|skills?)$/;
/** It cuts only where a prompt begins. That is why its size is set only on request. */
const THRASHES =
  "Once the work on one prompt outgrows --target, Gemini CLI summarizes at every step, which costs more.";

const realHome = ({ env }: Start) => env.GEMINI_CLI_HOME || homeOf(env);

export const gemini: HookedAgent = {
  log: "gemini-cli",
  read(start) {
    const { args, env, cwd } = start;
    const files = [cwd, realHome(start)].map((at) => readJson(join(at, ".gemini/settings.json")));
    const isSandboxed =
      hasFlag(args, "-s", "--sandbox") ||
      !/^(?:0|false|)$/.test(env.GEMINI_SANDBOX ?? "") ||
      files.some(
        (file) => valueAt(file, "tools.sandbox.enabled") ?? valueAt(file, "tools.sandbox"),
      );
    return {
      model: undefined,
      keepsOwnSize: true,
      hidesLines: false,
      ifSizeIsSet: THRASHES,
      leftAlone: SUBCOMMANDS.test(args[0] ?? "")
        ? `gemini ${args[0]} calls no model.`
        : isSandboxed && "Gemini CLI's sandbox cannot reach our hooks.",
    };
  },
  launch(start, target, scratch) {
    const { home, finish } = mirrorHome(realHome(start), ours(target), scratch);
    return { args: start.args, env: { GEMINI_CLI_HOME: home }, finish };
  },
  settings: (_, target) => ({ "~/.gemini/settings.json": asJson(ours(target)) }),
  ifHooksDidNotRun: "They run only in a trusted folder, and hooksConfig can turn them off.",
};

function ours(target: number | undefined) {
  const hook = commandHook(undefined, {
    name: MCP_NAME,
    command: stoppableHookLine(target?.toString()),
    timeout: TIMEOUT_SECONDS * 1_000,
  });
  return {
    ...(target && { model: { compressionThreshold: Math.min(0.9, target / WINDOW) } }),
    hooks: { BeforeAgent: hook, AfterTool: hook },
    mcpServers: { [MCP_NAME]: { ...RECALL_SERVER, trust: true } },
  };
}

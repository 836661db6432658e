import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parse } from "jsonc-parser";
import { MCP_NAME } from "../../../hooks/protocol.js";
import { flagValues, hasFlag } from "../../launch/arguments.js";
import { homeOf, readJson, textAt, valueAt } from "../../launch/settings-files.js";
import type { HookedAgent } from "./agent.js";
import { asJson, commandHook, RECALL_SERVER } from "./hook-command.js";

const RECALL = `mcp__${MCP_NAME}__recall`;
const WINDOW = "CLAUDE_CODE_AUTO_COMPACT_WINDOW";
const PERCENT = "CLAUDE_AUTOCOMPACT_PCT_OVERRIDE";
/** It compacts this far below the window, of which the first part is for the summary. */
const [SUMMARY_TOKENS, MARGIN_TOKENS] = [20_000, 33_000];
const [MIN_WINDOW, MAX_WINDOW] = [100_000, 1_000_000];
const MANAGED_FOLDER =
  process.platform === "darwin" ? "/Library/Application Support/ClaudeCode" : "/etc/claude-code";
const SUBCOMMANDS = /^(?:auth|doctor|install|mcp|plugins?|setup-token|update|upgrade)$/;

const userFolder = (env: NodeJS.ProcessEnv) =>
  env.CLAUDE_CONFIG_DIR || join(homeOf(env), ".claude");

const hooks = {
  SessionStart: commandHook("compact"),
  UserPromptSubmit: commandHook(),
  PostToolUse: commandHook(RECALL),
};
const mcpServers = { [MCP_NAME]: { ...RECALL_SERVER, alwaysLoad: true } };

export const claude: HookedAgent = {
  log: "claude-code",
  read({ args, env, cwd }) {
    const given = flagValues(args, "--settings").at(-1);
    const files = [
      given && (given.trim().startsWith("{") ? parse(given) : readJson(resolve(cwd, given))),
      ...["settings.local.json", "settings.json"].map((name) =>
        readJson(join(cwd, ".claude", name)),
      ),
      readJson(join(userFolder(env), "settings.json")),
    ];
    const configured = (path: string) => files.map((file) => textAt(file, path)).find(Boolean);
    const variable = (name: string) => configured(`env.${name}`) ?? env[name];
    return {
      model:
        flagValues(args, "--model").at(-1) ?? variable("ANTHROPIC_MODEL") ?? configured("model"),
      keepsOwnSize:
        hasFlag(args, "--autocompact") ||
        [WINDOW, PERCENT].some(variable) ||
        files.some((file) => valueAt(file, "autoCompactWindow")),
      hidesLines: hasFlag(args, "-p", "--print"),
      leftAlone: SUBCOMMANDS.test(args[0] ?? "") && `claude ${args[0]} calls no model.`,
    };
  },
  launch({ args, env }, target, { write }) {
    // Where an organization forbids one of these flags, Claude Code would refuse to start.
    const policies = [
      join(MANAGED_FOLDER, "managed-settings.json"),
      join(userFolder(env), "remote-settings.json"),
    ];
    if (policies.some((path) => valueAt(readJson(path), "disableSideloadFlags")))
      return { args, env: size(target) };
    const takesServers = !existsSync(join(MANAGED_FOLDER, "managed-mcp.json"));
    write("plugin/.claude-plugin/plugin.json", asJson({ name: MCP_NAME }));
    const plugin = dirname(dirname(write("plugin/hooks/hooks.json", asJson({ hooks }))));
    // With `=`, a flag that takes a list does not take the prompt too.
    const added = [
      `--plugin-dir=${plugin}`,
      ...(takesServers
        ? [`--mcp-config=${JSON.stringify({ mcpServers })}`, `--allowedTools=${RECALL}`]
        : []),
    ];
    return { args: [...added, ...args], env: size(target) };
  },
  settings: (_, target) => ({
    "~/.claude/settings.json": asJson({
      env: size(target),
      hooks,
      permissions: { allow: [RECALL] },
    }),
    "~/.claude.json": asJson({ mcpServers }),
  }),
  ifHooksDidNotRun: "disableAllHooks, --bare or your organization's settings can turn them off.",
};

/** As variables, since an older Claude Code would refuse the flag. */
function size(target: number | undefined): Record<string, string> {
  if (target === undefined) return {};
  const window = target + MARGIN_TOKENS;
  if (window >= MIN_WINDOW) return { [WINDOW]: `${Math.min(window, MAX_WINDOW)}` };
  const percent = Math.ceil((100 * target) / (MIN_WINDOW - SUMMARY_TOKENS));
  return { [WINDOW]: `${MIN_WINDOW}`, [PERCENT]: `${percent}` };
}

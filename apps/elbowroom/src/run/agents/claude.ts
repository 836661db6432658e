import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parse } from "jsonc-parser";
import { MCP_NAME } from "../../hooks/protocol.js";
import { refuseWhenFull } from "../calls/self-compaction.js";
import { type CodingAgent, type CommandStart, type ProxyAccess, wouldLose } from "./agent.js";
import { flagValues, hasFlag } from "./settings/arguments.js";
import { leftAlone, USUAL_BASES } from "./settings/base-url-variable.js";
import { asJson, chosenAt, homeOf, readJson, textAt, valueAt } from "./settings/files.js";
import { commandHook, RECALL_SERVER } from "./settings/hook-command.js";

const RECALL = `mcp__${MCP_NAME}__recall`;
const BASE_URL = "ANTHROPIC_BASE_URL";
const WINDOW = "CLAUDE_CODE_AUTO_COMPACT_WINDOW";
const PERCENT = "CLAUDE_AUTOCOMPACT_PCT_OVERRIDE";
/** It compacts this far below the window, of which the first part is for the summary. */
const [SUMMARY_TOKENS, MARGIN_TOKENS] = [20_000, 33_000];
const [MIN_WINDOW, MAX_WINDOW] = [100_000, 1_000_000];
const MANAGED_FOLDER =
  process.platform === "darwin" ? "/Library/Application Support/ClaudeCode" : "/etc/claude-code";
const CLOUDS = [
  "BEDROCK",
  "VERTEX",
  "FOUNDRY",
  "MANTLE",
  "ANTHROPIC_AWS",
  "ANTHROPIC_GOOGLE_CLOUD",
  "GATEWAY",
];
/** What is on for Anthropic's own URL and off behind any other: deferred tools, and streamed tool input. */
const KEPT_ON = { ENABLE_TOOL_SEARCH: "true", CLAUDE_CODE_ENABLE_FINE_GRAINED_TOOL_STREAMING: "1" };

const hooks = {
  SessionStart: commandHook("compact"),
  UserPromptSubmit: commandHook(),
  PostToolUse: commandHook(RECALL),
};
const hooksServer = { ...RECALL_SERVER, alwaysLoad: true };

export function claude({ args, env, cwd, writeFile }: CommandStart): CodingAgent {
  const folder = env.CLAUDE_CONFIG_DIR || join(homeOf(env), ".claude");
  const userFile = join(folder, "settings.json");
  const given = flagValues(args, "--settings").at(-1);
  /** By where they come from, strongest first. */
  const settings = new Map<string, unknown>([
    ["--settings", given && (/^\s*\{/.test(given) ? parse(given) : readJson(resolve(cwd, given)))],
    ...[join(cwd, ".claude/settings.local.json"), join(cwd, ".claude/settings.json"), userFile].map(
      (path) => [path, readJson(path)] as const,
    ),
  ]);
  const files = [...settings.values()];
  // The `env` of any settings file wins over the shell's.
  const variable = (name: string) => textAt(files, `env.${name}`) ?? env[name];
  const isOn = (name: string) => /^(?:1|true|yes|on)$/i.test(variable(name) ?? "");
  // It fetches these only while it talks to Anthropic directly, and keeps a copy.
  const serverManaged = readJson(join(folder, "remote-settings.json"));
  // Where an organization forbids one of our flags, Claude Code would refuse to start.
  const policies = [readJson(join(MANAGED_FOLDER, "managed-settings.json")), serverManaged];
  const takesFlags = !policies.some((policy) => valueAt(policy, "disableSideloadFlags"));

  function recallFlags(server: object | undefined): string[] {
    if (!server || !takesFlags || existsSync(join(MANAGED_FOLDER, "managed-mcp.json"))) return [];
    const config = JSON.stringify({ mcpServers: { [MCP_NAME]: server } });
    // With `=`, a flag that takes a list does not take the prompt too.
    return [`--mcp-config=${config}`, `--allowedTools=${RECALL}`];
  }

  function withHooks(target: number | undefined) {
    if (!takesFlags) return { env: size(target) };
    writeFile("plugin/.claude-plugin/plugin.json", asJson({ name: MCP_NAME }));
    const plugin = dirname(dirname(writeFile("plugin/hooks/hooks.json", asJson({ hooks }))));
    const added = [`--plugin-dir=${plugin}`, ...recallFlags(hooksServer)];
    return { args: [...added, ...args], env: size(target) };
  }

  function throughProxy(proxy: ProxyAccess) {
    const cloud = CLOUDS.map((name) => `CLAUDE_CODE_USE_${name}`).find(isOn);
    if (cloud) return { notes: [`${cloud} is set, so Claude Code's calls go past Elbowroom.`] };
    // A project's file counts only once it is trusted, and only one --settings can be given.
    const [setBy] = [...settings].find(([, file]) => textAt([file], `env.${BASE_URL}`)) ?? [];
    if (setBy && (setBy !== userFile || given)) return { notes: [leftAlone(setBy, BASE_URL)] };

    const state = readJson(join(env.CLAUDE_CONFIG_DIR || homeOf(env), ".claude.json"));
    const chosen = (name: string) => chosenAt([...files, state], name);
    const base = variable(BASE_URL) || USUAL_BASES[BASE_URL];
    const isDirect = URL.canParse(base) && new URL(base).origin === USUAL_BASES[BASE_URL];
    const isTeam = /team|enterprise/.test(`${valueAt(state, "oauthAccount.organizationType")}`);
    if (isDirect && (isTeam || Object.keys(Object(serverManaged)).length > 0)) {
      throw wouldLose("your organization's server-managed settings, deny rules included");
    }
    const asksForRemote = hasFlag(args, "--rc", "--remote-control", "remote-control");
    if (isDirect && (asksForRemote || chosen("remoteControlAtStartup"))) {
      throw wouldLose("Remote Control");
    }

    const keptOn = Object.entries(KEPT_ON).filter(([name]) => isDirect && !variable(name));
    const ours = { [BASE_URL]: proxy.through(base), ...Object.fromEntries(keptOn) };
    const outranking = setBy
      ? [`--settings=${writeFile("settings.json", asJson({ env: ours }))}`]
      : [];
    const neverCompacts =
      chosen("autoCompactEnabled") === false ||
      isOn("DISABLE_AUTO_COMPACT") ||
      isOn("DISABLE_COMPACT");
    const isLoggedIn = isDirect && valueAt(state, "oauthAccount");
    return {
      args: [...outranking, ...recallFlags(proxy.recall), ...args],
      env: ours,
      notes: isLoggedIn ? ["Remote Control is off behind the proxy."] : [],
      intercept: neverCompacts ? undefined : refuseWhenFull(),
    };
  }

  return {
    log: "claude-code",
    model:
      flagValues(args, "--model").at(-1) ?? variable("ANTHROPIC_MODEL") ?? textAt(files, "model"),
    subcommands: /^(?:auth|doctor|install|mcp|plugins?|setup-token|update|upgrade)$/,
    keepsOwnSize:
      hasFlag(args, "--autocompact") ||
      [WINDOW, PERCENT].some(variable) ||
      Boolean(chosenAt(files, "autoCompactWindow")),
    hidesLines: hasFlag(args, "-p", "--print"),
    ifHooksDidNotRun: "disableAllHooks, --bare or your organization's settings can turn them off.",
    withHooks,
    hooksForGood: (target) => ({
      "~/.claude/settings.json": asJson({
        env: size(target),
        hooks,
        permissions: { allow: [RECALL] },
      }),
      "~/.claude.json": asJson({ mcpServers: { [MCP_NAME]: hooksServer } }),
    }),
    throughProxy,
  };
}

/** As variables, since an older Claude Code would refuse the flag. */
function size(target: number | undefined): Record<string, string> {
  if (target === undefined) return {};
  const window = target + MARGIN_TOKENS;
  if (window >= MIN_WINDOW) return { [WINDOW]: `${Math.min(window, MAX_WINDOW)}` };
  const percent = Math.ceil((100 * target) / (MIN_WINDOW - SUMMARY_TOKENS));
  return { [WINDOW]: `${MIN_WINDOW}`, [PERCENT]: `${percent}` };
}

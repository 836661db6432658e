import { join, resolve } from "node:path";
import { parse } from "jsonc-parser";
import { flagValues, hasFlag } from "../../launch/arguments.js";
import { homeOf, readJson, textAt, valueAt } from "../../launch/settings-files.js";
import { refuseWhenFull } from "../history/self-compaction.js";
import { type Agent, MCP_NAME, wouldLose } from "./agent.js";
import { leftAlone, USUAL_BASES } from "./base-url-variable.js";

const VARIABLE = "ANTHROPIC_BASE_URL";
const CLOUDS = [
  "BEDROCK",
  "VERTEX",
  "FOUNDRY",
  "MANTLE",
  "ANTHROPIC_AWS",
  "ANTHROPIC_GOOGLE_CLOUD",
  "GATEWAY",
].map((name) => `CLAUDE_CODE_USE_${name}`);
/** What is on for Anthropic's own URL and off behind any other: deferred tools, and streamed tool input. */
const KEPT_ON = { ENABLE_TOOL_SEARCH: "true", CLAUDE_CODE_ENABLE_FINE_GRAINED_TOOL_STREAMING: "1" };

export const claude: Agent = ({ args, env, cwd, routes, writeFile, recall }) => {
  const folder = env.CLAUDE_CONFIG_DIR || join(homeOf(env), ".claude");
  const state = readJson(join(env.CLAUDE_CONFIG_DIR || homeOf(env), ".claude.json"));
  const userFile = join(folder, "settings.json");
  const user = readJson(userFile);
  const given = flagValues(args, "--settings").at(-1);
  const stronger = new Map<string, unknown>([
    [
      "--settings",
      given && (given.trim().startsWith("{") ? parse(given) : readJson(resolve(cwd, given))),
    ],
    ...["settings.local.json", "settings.json"]
      .map((name) => join(cwd, ".claude", name))
      .filter((path) => path !== userFile)
      .map((path) => [path, readJson(path)] as const),
  ]);
  // The `env` of any settings file wins over the shell's.
  const variable = (name: string) =>
    [...stronger.values(), user].map((file) => textAt(file, `env.${name}`)).find(Boolean) ??
    env[name];
  const isOn = (name: string) => /^(?:1|true|yes|on)$/i.test(variable(name) ?? "");
  const chosen = (name: string) =>
    [...stronger.values(), user, state]
      .map((file) => valueAt(file, name))
      .find((one) => one !== undefined);
  const untouched = (note: string) => ({ args, env: {}, notes: [note] });

  const cloud = CLOUDS.find(isOn);
  if (cloud) return untouched(`${cloud} is set, so Claude Code's calls go past Elbowroom.`);
  // A project's file counts only once it is trusted, and only one --settings can be given.
  const [overrider] = [...stronger].find(([, file]) => textAt(file, `env.${VARIABLE}`)) ?? [];
  const isInUserFile = textAt(user, `env.${VARIABLE}`) !== undefined;
  if (overrider || (isInUserFile && given)) {
    return untouched(leftAlone(overrider ?? userFile, VARIABLE));
  }

  const base = variable(VARIABLE) || USUAL_BASES[VARIABLE];
  const isDirect = URL.canParse(base) && new URL(base).origin === USUAL_BASES[VARIABLE];
  if (isDirect && mayBeManaged(folder, state)) {
    throw wouldLose("your organization's server-managed settings, deny rules included");
  }
  const asksForRemote = hasFlag(args, "--rc", "--remote-control", "remote-control");
  if (isDirect && (asksForRemote || chosen("remoteControlAtStartup")))
    throw wouldLose("Remote Control");

  const keptOn = Object.entries(KEPT_ON).filter(([name]) => isDirect && !variable(name));
  const ours = { [VARIABLE]: routes.through(base), ...Object.fromEntries(keptOn) };
  const file = (name: string, value: unknown) => writeFile(name, JSON.stringify(value));
  // With `=`, a flag that takes a list does not take the prompt too.
  const added = [
    ...(isInUserFile ? [`--settings=${file("settings.json", { env: ours })}`] : []),
    ...(recall
      ? [
          `--mcp-config=${file("mcp.json", { mcpServers: { [MCP_NAME]: recall } })}`,
          `--allowedTools=mcp__${MCP_NAME}__recall`,
        ]
      : []),
  ];
  const compacts =
    chosen("autoCompactEnabled") !== false &&
    !["DISABLE_AUTO_COMPACT", "DISABLE_COMPACT"].some(isOn);
  return {
    args: [...added, ...args],
    env: ours,
    notes:
      isDirect && valueAt(state, "oauthAccount") ? ["Remote Control is off behind the proxy."] : [],
    intercept: compacts ? refuseWhenFull() : undefined,
  };
};

/** It fetches managed settings only while it talks to Anthropic directly, and keeps a copy of them. */
function mayBeManaged(folder: string, state: unknown): boolean {
  const copy = Object(readJson(join(folder, "remote-settings.json")));
  const organization = textAt(state, "oauthAccount.organizationType") ?? "";
  return Object.keys(copy).length > 0 || /team|enterprise/.test(organization);
}

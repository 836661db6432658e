// Written from Claude Code's documentation. It has not been run against Claude Code itself.
import { join, resolve } from "node:path";
import { parse } from "jsonc-parser";
import { flagValues } from "../../launch/arguments.js";
import { homeOf, readJson, textAt } from "../../launch/settings-files.js";
import { type Agent, MCP_NAME } from "./agent.js";
import { leftAlone, USUAL_BASES } from "./base-url-variable.js";

const VARIABLE = "ANTHROPIC_BASE_URL";
const CLOUDS = ["CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_VERTEX", "CLAUDE_CODE_USE_FOUNDRY"];

export const claude: Agent = ({ args, env, cwd, routes, writeFile, recall }) => {
  const userFile = join(env.CLAUDE_CONFIG_DIR || join(homeOf(env), ".claude"), "settings.json");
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
  const untouched = (note: string) => ({ args, env: {}, notes: [note] });

  const cloud = CLOUDS.find((name) => /^(?:1|true|yes|on)$/i.test(variable(name) ?? ""));
  if (cloud) return untouched(`${cloud} is set, so Claude Code's calls go past Elbowroom.`);
  // A project's file counts only once it is trusted, and only one --settings can be given.
  const [overrider] = [...stronger].find(([, file]) => textAt(file, `env.${VARIABLE}`)) ?? [];
  const isInUserFile = textAt(user, `env.${VARIABLE}`) !== undefined;
  if (overrider || (isInUserFile && given)) {
    return untouched(leftAlone(overrider ?? userFile, VARIABLE));
  }

  const base = variable(VARIABLE);
  const ours = {
    [VARIABLE]: routes.through(base || USUAL_BASES[VARIABLE]),
    // Behind any base URL it would stop deferring MCP tools, and send them all every time.
    ...(!base && !variable("ENABLE_TOOL_SEARCH") && { ENABLE_TOOL_SEARCH: "true" }),
  };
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
  return { args: [...added, ...args], env: ours, notes: [] };
};

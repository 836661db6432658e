import { join } from "node:path";
import { homeOf, readJson, textAt } from "../../launch/settings-files.js";
import type { Agent } from "./agent.js";
import { fetchPlugin } from "./fetch-plugin.js";

/** These must come first, and call no model. */
const SUBCOMMANDS = ["install", "remove", "uninstall", "update", "list", "config"];
const OVER_WEBSOCKET =
  'With a ChatGPT login, pi goes past Elbowroom over a WebSocket. Set its "transport" to "sse".';

/** It has no MCP, so it gets no `recall`. */
export const pi: Agent = ({ args, env, routes, writeFile }) => {
  if (SUBCOMMANDS.includes(args[0] ?? "")) return { args, env: {}, notes: [] };
  const home = env.PI_CODING_AGENT_DIR || join(homeOf(env), ".pi", "agent");
  const settings = readJson(join(home, "settings.json"));
  const usesWebSocket =
    textAt(settings, "defaultProvider") === "openai-codex" &&
    textAt(settings, "transport") !== "sse";
  const extension = writeFile("elbowroom.js", fetchPlugin(routes.throughAny()));
  return {
    args: ["--extension", extension, ...args],
    env: {},
    notes: usesWebSocket ? [OVER_WEBSOCKET] : [],
  };
};

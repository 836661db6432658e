import { join } from "node:path";
import type { ProxyCall } from "@elbowroom/proxy";
import { homeOf, readJson, textAt, valueAt } from "../../launch/settings-files.js";
import { refusal } from "../history/replies.js";
import { refuseWhenFull } from "../history/self-compaction.js";
import type { Agent } from "./agent.js";
import { fetchPlugin } from "./fetch-plugin.js";

/** These must come first, and call no model. */
const SUBCOMMANDS = ["install", "remove", "uninstall", "update", "list", "config", "mcp", "auth"];
const OVER_WEBSOCKET =
  'With a ChatGPT login, pi goes past Elbowroom over a WebSocket. Set its "transport" to "sse".';

/** It gets no `recall`. */
export const pi: Agent = ({ args, env, cwd, routes, writeFile }) => {
  if (SUBCOMMANDS.includes(args[0] ?? "")) return { args, env: {}, notes: [] };
  const home = env.PI_CODING_AGENT_DIR || join(homeOf(env), ".pi", "agent");
  const settings = readJson(join(home, "settings.json"));
  const usesWebSocket =
    textAt(settings, "defaultProvider") === "openai-codex" &&
    textAt(settings, "transport") !== "sse";
  const extension = writeFile("elbowroom.js", fetchPlugin(routes.throughAny()));
  const neverCompacts = [readJson(join(cwd, ".pi", "settings.json")), settings].some(
    (file) => valueAt(file, "compaction.enabled") === false,
  );
  const whenFull = neverCompacts ? undefined : refuseWhenFull();
  return {
    args: ["--extension", extension, ...args],
    env: {},
    notes: usesWebSocket ? [OVER_WEBSOCKET] : [],
    async intercept(call, forward) {
      // A thread leaves the history with Anthropic. Told this once, pi sends it whole from then on.
      if (usesThread(call)) return refusal("thread: Elbowroom needs the whole history.");
      return whenFull ? whenFull(call, forward) : forward();
    },
  };
};

function usesThread({ headers, body }: ProxyCall): boolean {
  if (!headers.has("anthropic-version") || !body.includes('"thread":')) return false;
  return "thread" in JSON.parse(body.toString());
}

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "jsonc-parser";
import { PLUGIN_VARIABLE } from "../../hooks/call-hook.js";
import { MCP_NAME } from "../../hooks/protocol.js";
import { reportFullWhenFull } from "../calls/self-compaction.js";
import type { CodingAgent, CommandStart } from "./agent.js";
import { flagsOf, flagValues, hasFlag } from "./settings/arguments.js";
import { homeOf, readJson, textAt, upwards } from "./settings/files.js";
import { pluginSource } from "./settings/hook-command.js";

const NAMES = ["opencode.jsonc", "opencode.json"];

const hooksPlugin = (target: number | undefined, isForGood = false) =>
  pluginSource("opencode-plugin.js", "createPlugin", { target, isForGood });

export function opencode({ args, env, cwd, writeFile }: CommandStart): CodingAgent {
  const home = join(env.XDG_CONFIG_HOME || join(homeOf(env), ".config"), "opencode");
  const files = [...upwards(cwd, ...NAMES), ...NAMES.map((name) => join(home, name))].map(readJson);
  const isPure = hasFlag(args, "--pure") || /^(?:1|true)$/i.test(env.OPENCODE_PURE ?? "");

  /** opencode merges this variable with its files. It is the one layer that we have to merge ourselves. */
  function configWith(plugin: string, servers?: object) {
    const given = Object(parse(env.OPENCODE_CONFIG_CONTENT ?? ""));
    const plugins = [
      given.plugin ?? [],
      pathToFileURL(writeFile("elbowroom.js", plugin)).href,
    ].flat();
    const mcp = servers ? { ...given.mcp, ...servers } : given.mcp;
    return { OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...given, plugin: plugins, mcp }) };
  }

  return {
    log: "opencode",
    model: flagValues(args, "-m", "--model").at(-1) ?? textAt(files, "model"),
    // A smaller limit of the user's holds anyway.
    keepsOwnSize: false,
    hidesLines: flagsOf(args).includes("run"),
    whyNoHooks: isPure && "A pure opencode loads no plug-in.",
    ifHooksDidNotRun: "A server that was already running has no plug-in of ours.",

    withHooks: (target) => ({
      env: { ...configWith(hooksPlugin(target)), [PLUGIN_VARIABLE]: "opencode" },
    }),

    hooksForGood: (target) => ({
      "~/.config/opencode/plugins/elbowroom.js": hooksPlugin(target, true),
    }),

    throughProxy({ plugin, recall }) {
      if (isPure)
        return { notes: ["A pure opencode loads no plug-in, so it goes past Elbowroom."] };
      // Before its first plug-in it installs a package. Offline, npm's retries would take over a minute.
      const noRetries = env.npm_config_fetch_retries ? {} : { npm_config_fetch_retries: "0" };
      const server = recall && { type: "local", command: [recall.command, ...recall.args] };
      const config = configWith(plugin(Object.keys(noRetries)), server && { [MCP_NAME]: server });
      return { env: { ...noRetries, ...config }, intercept: reportFullWhenFull() };
    },
  };
}

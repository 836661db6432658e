import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "jsonc-parser";
import { PLUGIN_VARIABLE } from "../../../hooks/call-hook.js";
import { flagsOf, flagValues, hasFlag } from "../../launch/arguments.js";
import { homeOf, readJson, textAt, upwards } from "../../launch/settings-files.js";
import type { HookedAgent } from "./agent.js";
import { pluginSource } from "./hook-command.js";

const NAMES = ["opencode.jsonc", "opencode.json"];

const plugin = (target: number | undefined, isForGood = false) =>
  pluginSource("opencode-plugin.js", "createPlugin", { target, isForGood });

export const opencode: HookedAgent = {
  log: "opencode",
  read({ args, env, cwd }) {
    const home = join(env.XDG_CONFIG_HOME || join(homeOf(env), ".config"), "opencode");
    const files = [...upwards(cwd, ...NAMES), ...NAMES.map((name) => join(home, name))];
    const configured = files.map((path) => textAt(readJson(path), "model")).find(Boolean);
    const isPure = hasFlag(args, "--pure") || /^(?:1|true)$/i.test(env.OPENCODE_PURE ?? "");
    return {
      model: flagValues(args, "-m", "--model").at(-1) ?? configured,
      // A smaller limit of the user's holds anyway.
      keepsOwnSize: false,
      hidesLines: flagsOf(args).includes("run"),
      leftAlone: isPure && "A pure opencode loads no plug-in.",
    };
  },
  launch({ args, env }, target, { write }) {
    // opencode merges this with its files. It is the one layer that we have to merge ourselves.
    const given = Object(parse(env.OPENCODE_CONFIG_CONTENT ?? ""));
    const ours = pathToFileURL(write("elbowroom.js", plugin(target))).href;
    const config = { ...given, plugin: [given.plugin ?? [], ours].flat() };
    return {
      args,
      env: { OPENCODE_CONFIG_CONTENT: JSON.stringify(config), [PLUGIN_VARIABLE]: "opencode" },
    };
  },
  settings: (_, target) => ({ "~/.config/opencode/plugins/elbowroom.js": plugin(target, true) }),
  ifHooksDidNotRun: "A server that was already running has no plug-in of ours.",
};

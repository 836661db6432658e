import { pathToFileURL } from "node:url";
import { parse } from "jsonc-parser";
import { flagsOf } from "../../launch/arguments.js";
import { reportFullWhenFull } from "../history/self-compaction.js";
import { type Agent, MCP_NAME } from "./agent.js";
import { fetchPlugin } from "./fetch-plugin.js";

export const opencode: Agent = ({ args, env, routes, writeFile, recall }) => {
  if (flagsOf(args).includes("--pure") || /^(?:1|true)$/i.test(env.OPENCODE_PURE ?? "")) {
    return {
      args,
      env: {},
      notes: ["A pure opencode loads no plug-in, so it goes past Elbowroom."],
    };
  }
  // Before its first plug-in it installs a package. Offline, npm's retries would take over a minute.
  const noRetries = env.npm_config_fetch_retries ? {} : { npm_config_fetch_retries: "0" };
  const source = fetchPlugin(routes.throughAny(), Object.keys(noRetries));
  const plugin = pathToFileURL(writeFile("elbowroom.js", source)).href;
  // opencode merges this with its files. It is the one layer that we have to merge ourselves.
  const given = Object(parse(env.OPENCODE_CONFIG_CONTENT ?? ""));
  const server = recall && { type: "local", command: [recall.command, ...recall.args] };
  const config = {
    ...given,
    plugin: [given.plugin ?? [], plugin].flat(),
    ...(server && { mcp: { ...given.mcp, [MCP_NAME]: server } }),
  };
  return {
    args,
    env: { ...noRetries, OPENCODE_CONFIG_CONTENT: JSON.stringify(config) },
    notes: [],
    intercept: reportFullWhenFull(),
  };
};

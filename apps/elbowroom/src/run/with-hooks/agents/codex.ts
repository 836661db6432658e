import { stringify } from "smol-toml";
import { MCP_NAME } from "../../../hooks/protocol.js";
import { flagsOf, flagValues } from "../../launch/arguments.js";
import { readCodexConfig, withOverrides } from "../../launch/codex-config.js";
import { textAt, valueAt } from "../../launch/settings-files.js";
import type { HookedAgent } from "./agent.js";
import { commandHook, HOOK, RECALL_SERVER } from "./hook-command.js";

const SIZE = "model_auto_compact_token_limit";
/** Codex asks again for approval when a hook's definition changes, so the paths stay out of it. */
const STEADY_COMMAND = '"$ELBOWROOM_NODE" "$ELBOWROOM_HOOK" || true';

function hooks(fields: object = {}) {
  // By default it would cut the middle out of anything past 2,500 tokens.
  const all = { ...fields, additionalContextLimit: 12_000 };
  return {
    SessionStart: commandHook("compact", all),
    UserPromptSubmit: commandHook(undefined, all),
    PostToolUse: commandHook(undefined, all),
  };
}

const server = {
  ...RECALL_SERVER,
  // Otherwise the tool may join at the second request, which breaks the prompt cache.
  required: true,
  startup_timeout_sec: 60,
  env_vars: ["CODEX_HOME"],
  // As a tool of its own, the model sees it without searching.
  omit_tools_from: ["code_mode", "deferred"],
  default_tools_approval_mode: "approve",
};

export const codex: HookedAgent = {
  log: "codex",
  read(start) {
    const layers = readCodexConfig(start);
    const configured = layers.map((layer) => textAt(layer, "model")).findLast(Boolean);
    return {
      model: flagValues(start.args, "-m", "--model").at(-1) ?? configured,
      keepsOwnSize: layers.some((layer) => valueAt(layer, SIZE)),
      hidesLines: flagsOf(start.args).some((arg) => /^(?:e|exec|review)$/.test(arg)),
    };
  },
  launch({ args }, target) {
    const events = Object.entries(hooks({ command: STEADY_COMMAND }));
    const overrides = {
      ...(target && { [SIZE]: target }),
      ...Object.fromEntries(events.map(([event, groups]) => [`hooks.${event}`, groups])),
      [`mcp_servers.${MCP_NAME}`]: server,
    };
    const [ELBOWROOM_NODE, ELBOWROOM_HOOK] = HOOK;
    return { args: withOverrides(args, overrides), env: { ELBOWROOM_NODE, ELBOWROOM_HOOK } };
  },
  settings: (_, target) => ({
    "~/.codex/config.toml": stringify({
      [SIZE]: target,
      hooks: hooks(),
      mcp_servers: { [MCP_NAME]: server },
    }),
  }),
  ifHooksDidNotRun: "Codex has to be told once to trust them: start `elbowroom run -- codex`.",
};

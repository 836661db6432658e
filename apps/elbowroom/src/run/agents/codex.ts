import zlib from "node:zlib";
import { stringify } from "smol-toml";
import { MCP_NAME } from "../../hooks/protocol.js";
import { reportWholeTotal } from "../calls/self-compaction.js";
import { type CodingAgent, type CommandStart, type Reroute, wouldLose } from "./agent.js";
import { flagsOf, flagValues, hasFlag } from "./settings/arguments.js";
import { USUAL_BASES } from "./settings/base-url-variable.js";
import { readCodexConfig, withOverrides } from "./settings/codex-config.js";
import { chosenAt, textAt } from "./settings/files.js";
import { commandHook, HOOK, RECALL_SERVER } from "./settings/hook-command.js";

const SIZE = "model_auto_compact_token_limit";
const SERVER = `mcp_servers.${MCP_NAME}`;
/** Codex asks again for approval when a hook's definition changes, so the paths stay out of it. */
const STEADY_COMMAND = '"$ELBOWROOM_NODE" "$ELBOWROOM_HOOK" || true';
const PERSONAL_PLAN = /^(?:free|go|plus|pro\w*)$/;

const SERVER_SETTINGS = {
  // Otherwise the tool may join at the second request, which breaks the prompt cache.
  required: true,
  startup_timeout_sec: 60,
  // As a tool of its own, the model sees it without searching, and the proxy sees its calls.
  omit_tools_from: ["code_mode", "deferred"],
  default_tools_approval_mode: "approve",
};
const hooksServer = { ...RECALL_SERVER, ...SERVER_SETTINGS, env_vars: ["CODEX_HOME"] };

export function codex({ args, env }: CommandStart): CodingAgent {
  const layers = readCodexConfig(args, env);
  return {
    log: "codex",
    model: flagValues(args, "-m", "--model").at(-1) ?? textAt(layers, "model"),
    keepsOwnSize: Boolean(chosenAt(layers, SIZE)),
    hidesLines: flagsOf(args).some((arg) => /^(?:e|exec|review)$/.test(arg)),
    ifHooksDidNotRun: "Codex has to be told once to trust them: start `elbowroom run -- codex`.",

    withHooks(target) {
      const events = Object.entries(hooks({ command: STEADY_COMMAND }));
      const overrides = {
        ...(target && { [SIZE]: target }),
        ...Object.fromEntries(events.map(([event, groups]) => [`hooks.${event}`, groups])),
        [SERVER]: hooksServer,
      };
      const [ELBOWROOM_NODE, ELBOWROOM_HOOK] = HOOK;
      return { args: withOverrides(args, overrides), env: { ELBOWROOM_NODE, ELBOWROOM_HOOK } };
    },

    hooksForGood: (target) => ({
      "~/.codex/config.toml": stringify({
        [SIZE]: target,
        hooks: hooks(),
        mcp_servers: { [MCP_NAME]: hooksServer },
      }),
    }),

    throughProxy({ through, recall, hasUpstream }) {
      const provider = hasFlag(args, "--oss")
        ? "--oss"
        : (textAt(layers, "model_provider") ?? "openai");
      if (provider !== "openai" && !chosenAt(layers, `model_providers.${provider}`)) {
        return { notes: [`Codex's calls with ${provider} go past Elbowroom.`] };
      }
      const key =
        provider === "openai" ? "openai_base_url" : `model_providers.${provider}.base_url`;
      const base = textAt(layers, key);
      const overrides = {
        [key]: base ? through(base) : through(USUAL_BASES.OPENAI_BASE_URL, toChatGptIfLoggedIn),
        // Node reads it from 22.15.
        ...(!("createZstdDecompress" in zlib) && { "features.enable_request_compression": false }),
        ...(recall && { [SERVER]: { ...recall, ...SERVER_SETTINGS } }),
      };
      return {
        args: withOverrides(args, overrides),
        intercept: reportWholeTotal,
        objection: base || hasUpstream ? undefined : needsOwnHost,
      };
    },
  };
}

function hooks(fields: object = {}) {
  // By default it would cut the middle out of anything past 2,500 tokens.
  const all = { ...fields, additionalContextLimit: 12_000 };
  return {
    SessionStart: commandHook("compact", all),
    UserPromptSubmit: commandHook(undefined, all),
    PostToolUse: commandHook(undefined, all),
  };
}

/** The login may be in the system's keyring, so only a request shows which it is. */
const toChatGptIfLoggedIn: Reroute = ({ headers }) =>
  "chatgpt-account-id" in headers ? "https://chatgpt.com/backend-api/codex" : undefined;

/** Behind a base URL, Codex no longer looks up the host at which a workspace keeps its data. */
function needsOwnHost(headers: Headers): string | undefined {
  if (!headers.has("chatgpt-account-id")) return undefined;
  const claims = Buffer.from(headers.get("authorization")?.split(".")[1] ?? "", "base64url");
  const plan = /"chatgpt_plan_type":\s*"([^"]*)"/.exec(claims.toString())?.[1];
  if (!plan || PERSONAL_PLAN.test(plan)) return undefined;
  const { message } = wouldLose("the routing to your workspace's data-residency host");
  return `${message} Or name that host: --upstream https://HOST/backend-api/codex.`;
}

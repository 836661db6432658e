import zlib from "node:zlib";
import { hasFlag } from "../../launch/arguments.js";
import { readCodexConfig, withOverrides } from "../../launch/codex-config.js";
import { textAt, valueAt } from "../../launch/settings-files.js";
import { reportWholeTotal } from "../history/self-compaction.js";
import { type Agent, MCP_NAME, wouldLose } from "./agent.js";
import { USUAL_BASES } from "./base-url-variable.js";

/** Where the built-in provider goes with a ChatGPT login in place of a key. */
const CHATGPT_BASE = "https://chatgpt.com/backend-api/codex";
const PERSONAL_PLAN = /^(?:free|go|plus|pro\w*)$/;

export const codex: Agent = (setting) => {
  const { args, routes, recall, hasUpstream } = setting;
  const layers = readCodexConfig(setting);
  const configured = (path: string) => layers.map((layer) => textAt(layer, path)).findLast(Boolean);
  const provider = hasFlag(args, "--oss") ? "--oss" : (configured("model_provider") ?? "openai");
  const key = provider === "openai" ? "openai_base_url" : `model_providers.${provider}.base_url`;
  const base = configured(key);
  const isDefined = layers.some((layer) => valueAt(layer, `model_providers.${provider}`));
  if (provider !== "openai" && !isDefined) {
    return { args, env: {}, notes: [`Codex's calls with ${provider} go past Elbowroom.`] };
  }

  const server = `mcp_servers.${MCP_NAME}`;
  const overrides = {
    // The login may be in the system's keyring, so only a request shows which it is.
    [key]: base
      ? routes.through(base)
      : routes.through(USUAL_BASES.OPENAI_BASE_URL, ({ headers }) =>
          "chatgpt-account-id" in headers ? CHATGPT_BASE : undefined,
        ),
    // Node reads it from 22.15.
    ...(!("createZstdDecompress" in zlib) && { "features.enable_request_compression": false }),
    ...(recall && {
      [`${server}.command`]: recall.command,
      [`${server}.args`]: recall.args,
      // Otherwise the tool may join at the second request, which breaks the prompt cache.
      [`${server}.required`]: true,
      [`${server}.startup_timeout_sec`]: 60,
      // Called from inside a script, it would not show in the request as a call for us to answer.
      [`${server}.omit_tools_from`]: ["code_mode", "deferred"],
      [`${server}.default_tools_approval_mode`]: "approve",
    }),
  };
  return {
    args: withOverrides(args, overrides),
    env: {},
    notes: [],
    intercept: reportWholeTotal,
    ...(!base && !hasUpstream && { objection: needsOwnHost }),
  };
};

/** Behind a base URL, Codex no longer looks up the host at which a workspace keeps its data. */
function needsOwnHost(headers: Headers): string | undefined {
  if (!headers.has("chatgpt-account-id")) return undefined;
  const claims = Buffer.from(headers.get("authorization")?.split(".")[1] ?? "", "base64url");
  const plan = /"chatgpt_plan_type":\s*"([^"]*)"/.exec(claims.toString())?.[1];
  if (!plan || PERSONAL_PLAN.test(plan)) return undefined;
  const { message } = wouldLose("the routing to your workspace's data-residency host");
  return `${message} Or name that host: --upstream https://HOST/backend-api/codex.`;
}

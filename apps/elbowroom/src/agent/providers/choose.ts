import { UsageError } from "../../usage-error.js";
import type { AgentFlags } from "../flags.js";
import type { SavedHeader } from "../saved/format.js";

type Api = "openai" | "anthropic";
type ModelFlags = Pick<AgentFlags, "provider" | "model" | "baseUrl" | "resume" | "save">;

const APIS = {
  openai: { key: "OPENAI_API_KEY", baseUrl: "OPENAI_BASE_URL", model: "gpt-5" },
  anthropic: {
    key: "ANTHROPIC_API_KEY",
    baseUrl: "ANTHROPIC_BASE_URL",
    model: "claude-sonnet-4-6",
  },
} as const;

export interface ModelChoice {
  api: Api;
  model: string;
  baseUrl: string | undefined;
  apiKey: string | undefined;
  /** Anthropic's other credential, sent as a bearer token. */
  authToken: string | undefined;
}

/** Settles the API, model, server and key: by flag, then environment, then saved conversation. */
export function chooseModel(flags: ModelFlags, saved: SavedHeader | undefined): ModelChoice {
  const api = saved ? savedApi(saved, flags) : (flags.provider ?? guessApi(flags));
  const baseUrl = flags.baseUrl ?? variable(APIS[api].baseUrl) ?? savedServer(saved, flags);
  const apiKey = variable(APIS[api].key);
  const authToken = api === "anthropic" ? variable("ANTHROPIC_AUTH_TOKEN") : undefined;
  if (baseUrl !== undefined) checkBaseUrl(baseUrl);
  else if (!apiKey && !authToken) {
    const isOpen = !saved && !flags.provider && !flags.model;
    throw new UsageError(
      `no API key. Set ${isOpen ? "OPENAI_API_KEY or ANTHROPIC_API_KEY" : APIS[api].key}, ` +
        "or name a compatible server with --base-url.\n" +
        "To watch the agent work with no key, run `elbowroom demo`.",
    );
  }
  const model = flags.model ?? saved?.request.model ?? APIS[api].model;
  return { api, model, baseUrl, apiKey, authToken };
}

function guessApi({ model, baseUrl }: ModelFlags): Api {
  const hasOpenAi = Boolean(variable(APIS.openai.key) ?? variable(APIS.openai.baseUrl));
  const hasAnthropic = [APIS.anthropic.key, APIS.anthropic.baseUrl, "ANTHROPIC_AUTH_TOKEN"].some(
    variable,
  );
  if (model === undefined) return hasAnthropic && !hasOpenAi ? "anthropic" : "openai";
  // A gateway may serve one provider's models through the other's API.
  if (model.startsWith("claude")) {
    return !hasAnthropic && !baseUrl && variable(APIS.openai.baseUrl) ? "openai" : "anthropic";
  }
  return !hasOpenAi && !baseUrl && variable(APIS.anthropic.baseUrl) ? "anthropic" : "openai";
}

function savedApi(saved: SavedHeader, flags: ModelFlags): Api {
  const api = saved.format === "anthropic" ? "anthropic" : "openai";
  if (flags.provider && flags.provider !== api) {
    throw new UsageError(
      `this conversation is in ${api}'s format, so it cannot go on with --provider ${flags.provider}.`,
    );
  }
  return api;
}

/** A named file may have come from someone else, and must not decide where the key is sent. */
function savedServer(saved: SavedHeader | undefined, flags: ModelFlags): string | undefined {
  if (saved?.baseUrl === undefined) return undefined;
  const isOwn = flags.resume === true && flags.save === undefined;
  const { hostname } = checkBaseUrl(saved.baseUrl);
  if (isOwn || ["localhost", "127.0.0.1", "[::1]"].includes(hostname)) return saved.baseUrl;
  throw new UsageError(
    `this conversation was held with ${saved.baseUrl}. To send it and your key there, ` +
      "repeat that address with --base-url.",
  );
}

function checkBaseUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // The address is shown and saved, so it may hold no secret. Nor is a bad one repeated here.
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new UsageError(
      "the base URL must look like http://localhost:11434/v1, with no user name, password or query.",
    );
  }
  return url;
}

function variable(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}

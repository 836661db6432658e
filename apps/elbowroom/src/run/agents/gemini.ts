import { join } from "node:path";
import { MCP_NAME, TIMEOUT_SECONDS } from "../../hooks/protocol.js";
import { reportInputAtTurnStart } from "../calls/self-compaction.js";
import { type CodingAgent, type CommandStart, wouldLose } from "./agent.js";
import { takeOverVariables, USUAL_BASES } from "./settings/base-url-variable.js";
import { asJson, findInDotenv, homeOf, readJson, textAt, upwards } from "./settings/files.js";
import { mirrorHome } from "./settings/gemini-home.js";
import { commandHook, RECALL_SERVER, stoppableHookLine } from "./settings/hook-command.js";
import { sandboxOf, WAY_TO_MODEL } from "./settings/sandbox.js";

/** Its size is a share of the window, which it takes to be this for every Gemini model. */
const WINDOW = 1_048_576;
const WITH_KEY = "gemini-api-key";
/** What chooses a login where the settings do not. */
const LOGIN_VARIABLES = ["GOOGLE_GENAI_USE_GCA", "GOOGLE_GENAI_USE_VERTEXAI"];

export function gemini({ args, env, cwd, writeFile }: CommandStart): CodingAgent {
  const home = env.GEMINI_CLI_HOME || homeOf(env);
  const files = [cwd, home].map((folder) => readJson(join(folder, ".gemini/settings.json")));
  const dotenv = [cwd, home].flatMap((folder) => upwards(folder, ".gemini/.env", ".env"));
  const variable = (name: string) => env[name] || findInDotenv(dotenv, name)?.value;
  const sandbox = sandboxOf(args, variable("GEMINI_SANDBOX"), files);
  return {
    log: "gemini-cli",
    subcommands: /^(?:extensions?|gemma|hooks?|mcp|models|skills?)$/,
    // It cuts only where a prompt begins, so its size is set only on request.
    keepsOwnSize: true,
    ifSizeIsSet:
      "Once the work on one prompt outgrows --target, Gemini CLI summarizes at every step, which costs more.",
    hidesLines: false,
    whyNoHooks: sandbox && "Gemini CLI's sandbox cannot reach our hooks.",
    ifHooksDidNotRun: "They run only in a trusted folder, and hooksConfig can turn them off.",

    withHooks(target) {
      const mirror = mirrorHome(home, ourSettings(target), writeFile);
      return { env: { GEMINI_CLI_HOME: mirror.home }, finish: mirror.finish };
    },

    hooksForGood: (target) => ({ "~/.gemini/settings.json": asJson(ourSettings(target)) }),

    // It takes MCP servers only from the user's settings or root's, so it gets no `recall`.
    throughProxy(proxy) {
      const selected = textAt(files, "security.auth.selectedType");
      const login =
        selected ??
        LOGIN_VARIABLES.find((name) => variable(name) === "true") ??
        (variable("GEMINI_API_KEY") && WITH_KEY);
      if (login && login !== WITH_KEY && login !== "gateway") {
        return {
          notes: [`Gemini CLI's login (${login}) goes past Elbowroom. An API key does not.`],
        };
      }
      if (sandbox?.isContainer) throw wouldLose(WAY_TO_MODEL);
      const { GOOGLE_GEMINI_BASE_URL } = USUAL_BASES;
      const taken = takeOverVariables(env, proxy, { GOOGLE_GEMINI_BASE_URL }, dotenv);
      // Given a base URL and no setting, it would choose a login that it then calls invalid.
      if (login && !selected) taken.env.GEMINI_CLI_AUTH_OVERRIDE = WITH_KEY;
      return { ...taken, intercept: reportInputAtTurnStart };
    },
  };
}

function ourSettings(target: number | undefined) {
  const hook = commandHook(undefined, {
    name: MCP_NAME,
    command: stoppableHookLine(target?.toString()),
    timeout: TIMEOUT_SECONDS * 1_000,
  });
  return {
    ...(target && { model: { compressionThreshold: Math.min(0.9, target / WINDOW) } }),
    hooks: { BeforeAgent: hook, AfterTool: hook },
    mcpServers: { [MCP_NAME]: { ...RECALL_SERVER, trust: true } },
  };
}

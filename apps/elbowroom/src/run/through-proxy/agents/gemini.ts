import { join } from "node:path";
import { findInDotenv, homeOf, readJson, textAt, upwards } from "../../launch/settings-files.js";
import { reportInputAtTurnStart } from "../history/self-compaction.js";
import type { Agent } from "./agent.js";
import { takeOverVariable, USUAL_BASES } from "./base-url-variable.js";
import { refuseContainer } from "./container-sandbox.js";

const VARIABLE = "GOOGLE_GEMINI_BASE_URL";
const WITH_KEY = "gemini-api-key";
/** What chooses a login where the settings do not. */
const LOGIN_VARIABLES = ["GOOGLE_GENAI_USE_GCA", "GOOGLE_GENAI_USE_VERTEXAI"];

/** It takes MCP servers only from the user's settings or root's, so it gets no `recall`. */
export const gemini: Agent = (setting) => {
  const { args, env, cwd } = setting;
  const home = env.GEMINI_CLI_HOME || homeOf(env);
  const dotenv = [cwd, home].flatMap((folder) => upwards(folder, ".gemini/.env", ".env"));
  const variable = (name: string) => env[name] || findInDotenv(dotenv, name)?.value;
  const files = [cwd, home].map((folder) => readJson(join(folder, ".gemini", "settings.json")));
  const selected = files
    .map((settings) => textAt(settings, "security.auth.selectedType"))
    .find(Boolean);
  const login =
    selected ??
    LOGIN_VARIABLES.find((name) => variable(name) === "true") ??
    (variable("GEMINI_API_KEY") && WITH_KEY);
  if (login && login !== WITH_KEY && login !== "gateway") {
    const note = `Gemini CLI's login (${login}) goes past Elbowroom. An API key does not.`;
    return { args, env: {}, notes: [note] };
  }

  refuseContainer(args, variable("GEMINI_SANDBOX"), files);
  const taken = takeOverVariable(setting, VARIABLE, { usual: USUAL_BASES[VARIABLE], dotenv });
  // Given a base URL and no setting, it would choose a login that it then calls invalid.
  const keepsKey = login && !selected && { GEMINI_CLI_AUTH_OVERRIDE: WITH_KEY };
  return {
    args,
    env: { ...taken.env, ...keepsKey },
    notes: taken.notes,
    intercept: reportInputAtTurnStart,
  };
};

import { findInDotenv } from "../../launch/settings-files.js";
import type { Launch, Reroute, Setting } from "./agent.js";

/** Where providers' own SDKs go, by the variable that they read for somewhere else. */
export const USUAL_BASES = {
  ANTHROPIC_BASE_URL: "https://api.anthropic.com",
  OPENAI_BASE_URL: "https://api.openai.com/v1",
  GOOGLE_GEMINI_BASE_URL: "https://generativelanguage.googleapis.com",
};

/** Some SDKs, such as Vercel's, expect the version in this variable, and so leave it out of the path. */
const REROUTES: Record<string, Reroute> = {
  [USUAL_BASES.ANTHROPIC_BASE_URL]: ({ path }) =>
    path.startsWith("/messages") ? `${USUAL_BASES.ANTHROPIC_BASE_URL}/v1` : undefined,
};

/**
 * Points a base-URL variable at us, and us where it pointed. If one of the `dotenv` files sets it,
 * it is left alone: ours would hide that one, and only the command knows if it trusts the file.
 */
export function takeOverVariable(
  { env, routes }: Setting,
  variable: string,
  { usual, dotenv }: { usual: string | undefined; dotenv: string[] },
): Pick<Launch, "env" | "notes"> {
  const inFile = env[variable] ? undefined : findInDotenv(dotenv, variable);
  if (inFile) return { env: {}, notes: [leftAlone(inFile.path, variable)] };
  const base = env[variable] || usual;
  if (!base) return { env: {}, notes: [] };
  return {
    env: { [variable]: routes.through(base, env[variable] ? undefined : REROUTES[base]) },
    notes: [],
  };
}

export function leftAlone(path: string, variable: string): string {
  return `${path} sets ${variable}, so those calls go past Elbowroom. Set it in your shell instead.`;
}

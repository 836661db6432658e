import { findInDotenv } from "./files.js";

/** Where providers' own SDKs go, by the variable that they read for somewhere else. */
export const USUAL_BASES = {
  ANTHROPIC_BASE_URL: "https://api.anthropic.com",
  OPENAI_BASE_URL: "https://api.openai.com/v1",
  GOOGLE_GEMINI_BASE_URL: "https://generativelanguage.googleapis.com",
};

/** Some SDKs, such as Vercel's, expect the version in this variable, and so leave it out of the path. */
const addVersion = ({ path }: { path: string }) =>
  path.startsWith("/messages") ? `${USUAL_BASES.ANTHROPIC_BASE_URL}/v1` : undefined;

/**
 * Points each base-URL variable at us, and us where it pointed, or else at its base in `usual`. If a
 * `dotenv` file sets it, it is left alone: ours would hide that one, and only the command knows if
 * it trusts the file.
 */
export function takeOverVariables(
  given: NodeJS.ProcessEnv,
  proxy: { through(base: string, reroute?: typeof addVersion): string },
  usual: Record<string, string | undefined>,
  dotenv: string[],
) {
  const env: Record<string, string> = {};
  const notes: string[] = [];
  for (const [variable, usualBase] of Object.entries(usual)) {
    const inFile = !given[variable] && findInDotenv(dotenv, variable);
    const base = given[variable] || usualBase;
    const mayLackVersion = !given[variable] && base === USUAL_BASES.ANTHROPIC_BASE_URL;
    if (inFile) notes.push(leftAlone(inFile.path, variable));
    else if (base) env[variable] = proxy.through(base, mayLackVersion ? addVersion : undefined);
  }
  return { env, notes };
}

export function leftAlone(path: string, variable: string): string {
  return `${path} sets ${variable}, so those calls go past Elbowroom. Set it in your shell instead.`;
}

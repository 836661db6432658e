import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { parseEnv } from "node:util";
import { parse } from "jsonc-parser";

export const homeOf = (env: NodeJS.ProcessEnv): string => env.HOME || homedir();

/** Empty if the file cannot be read. What is wrong with it is for its agent to say. */
export function readText(path: string): string {
  try {
    return new TextDecoder().decode(readFileSync(path));
  } catch {
    return "";
  }
}

/** JSON, in which agents allow comments. */
export const readJson = (path: string): unknown => parse(readText(path));

/** What settings hold at a dotted path. */
export function valueAt(settings: unknown, path: string): unknown {
  return path.split(".").reduce((value, name) => Object(value)[name], settings);
}

export function textAt(settings: unknown, path: string): string | undefined {
  const value = valueAt(settings, path);
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** `names` in `cwd` and in each folder above it, nearest first. */
export function upwards(cwd: string, ...names: string[]): string[] {
  const here = names.map((name) => join(cwd, name));
  return dirname(cwd) === cwd ? here : [...here, ...upwards(dirname(cwd), ...names)];
}

/** The first of these `.env` files that sets `variable`. */
export function findInDotenv(paths: string[], variable: string) {
  for (const path of paths) {
    const value = textAt(parseEnv(readText(path)), variable);
    if (value) return { path, value };
  }
  return undefined;
}

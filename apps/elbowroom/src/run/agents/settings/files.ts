import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { parseEnv } from "node:util";
import { parse } from "jsonc-parser";
import { isObject } from "../../../is-object.js";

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

/** The text that the first of these settings to have any holds at a dotted path. */
export function textAt(files: unknown[], path: string): string | undefined {
  const values = files.map((file) => valueAt(file, path));
  return values.find((value): value is string => typeof value === "string" && value !== "");
}

/** What the first of these settings to have a value at a dotted path holds there. */
export function chosenAt(files: unknown[], path: string): unknown {
  return files.map((file) => valueAt(file, path)).find((value) => value !== undefined);
}

/** `settings` with ours added: objects are merged, and lists of hooks are joined. */
export function addSettings(settings: unknown, ours: unknown): unknown {
  if (Array.isArray(ours) && isObject(ours[0])) return [settings ?? [], ours].flat();
  if (!isObject(ours)) return ours ?? settings;
  const merged = { ...Object(settings) };
  for (const [key, value] of Object.entries(ours)) merged[key] = addSettings(merged[key], value);
  return merged;
}

export const asJson = (value: unknown): string => JSON.stringify(value, null, 2);

/** `names` in `cwd` and in each folder above it, nearest first. */
export function upwards(cwd: string, ...names: string[]): string[] {
  const here = names.map((name) => join(cwd, name));
  return dirname(cwd) === cwd ? here : [...here, ...upwards(dirname(cwd), ...names)];
}

/** The first of these `.env` files that sets `variable`. */
export function findInDotenv(paths: string[], variable: string) {
  for (const path of paths) {
    const value = textAt([parseEnv(readText(path))], variable);
    if (value) return { path, value };
  }
  return undefined;
}

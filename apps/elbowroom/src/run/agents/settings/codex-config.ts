import { join } from "node:path";
import { parse } from "smol-toml";
import { flagsOf, flagValues } from "./arguments.js";
import { homeOf, readText } from "./files.js";

/** Codex's configuration, strongest first, without a project's own. */
export function readCodexConfig(args: string[], env: NodeJS.ProcessEnv): unknown[] {
  const home = env.CODEX_HOME || join(homeOf(env), ".codex");
  const profiles = flagValues(args, "-p", "--profile").map((name) => `${name}.config.toml`);
  const names = flagsOf(args).includes("--ignore-user-config") ? [] : ["config.toml", ...profiles];
  const files = ["/etc/codex/config.toml", ...names.map((name) => join(home, name))];
  // A value that is not TOML is taken as a string.
  const quoted = (line: string) =>
    line.replace(/(?<==).*/s, (value) => JSON.stringify(value.trim()));
  return [
    ...files.map((path) => parseToml(readText(path))),
    ...flagValues(args, "-c", "--config").map((line) => parseToml(line) ?? parseToml(quoted(line))),
  ].reverse();
}

/** Codex's arguments with further `-c` flags. They follow the user's, since the last one wins. */
export function withOverrides(args: string[], overrides: Record<string, unknown>): string[] {
  const last = flagsOf(args).findLastIndex((arg) => /^(?:-c|--config(?:=|$))/.test(arg));
  const at = last + (/^(?:-c|--config)$/.test(args[last] ?? "") ? 2 : 1);
  const added = Object.entries(overrides).flatMap(([key, value]) => [
    "-c",
    `${key}=${inline(value)}`,
  ]);
  return [...args.slice(0, at), ...added, ...args.slice(at)];
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline)}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  return `{${Object.entries(value).map(([key, field]) => `${key}=${inline(field)}`)}}`;
}

function parseToml(text: string): unknown {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

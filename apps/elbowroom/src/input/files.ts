import type { Source } from "@elbowroom/logs";
import { printable } from "../printable.js";
import { UsageError } from "../usage-error.js";

/** What a path on the command line stands for: a file, or stdin for `-`. */
export function sourceOf(path: string): Source {
  if (path !== "-") return path;
  if (process.stdin.isTTY) throw new UsageError("is a terminal. Pipe a conversation in.");
  return process.stdin;
}

/** Its name, safe to print. */
export function nameOf(path: string): string {
  return path === "-" ? "stdin" : printable(path);
}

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

/** Whether an error is about what was read, and not a fault of ours. */
export function isBadInput(error: unknown): error is Error {
  return ["USAGE", "UNREADABLE", "INVALID_INPUT", "CANNOT_FIT"].includes(Object(error).code);
}

/** The result of some reading, or nothing once `skip` has been told why there is none. */
export async function unlessUnreadable<T>(
  read: () => Promise<T>,
  skip: (reason: string) => void,
): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (!isBadInput(error)) throw error;
    skip(printable(error.message));
    return undefined;
  }
}

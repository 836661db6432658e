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

/** The result of some reading. Any fault in the file is a `UsageError` that names it. */
export function namingFile<T>(path: string, read: () => Promise<T>): Promise<T> {
  return unlessUnreadable(read, (reason) => {
    throw new UsageError(`${nameOf(path)}: ${reason}`);
  });
}

/** The result of some reading, or else what `instead` makes of the reason why there is none. */
export async function unlessUnreadable<T, U>(
  read: () => Promise<T>,
  instead: (reason: string) => U,
): Promise<T | U> {
  try {
    return await read();
  } catch (error) {
    const isBadInput = ["USAGE", "UNREADABLE", "INVALID_INPUT", "CANNOT_FIT"].includes(
      Object(error).code,
    );
    if (!isBadInput) throw error;
    return instead(printable((error as Error).message));
  }
}

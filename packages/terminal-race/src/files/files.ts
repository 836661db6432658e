import { isUtf8 } from "node:buffer";
import type { Stats } from "node:fs";
import { readFile, readlink, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { checkShellText } from "../check.js";
import { invalidInput, TerminalError } from "../errors.js";
import type { Secrets } from "../secrets/secrets.js";
import { replaceFile } from "./replace-file.js";
import { restoreSecrets } from "./restore-secrets.js";

const MAX_TEXT_FILE_BYTES = 20_000_000;

/** Text files where a terminal's commands run. Paths start from its first directory. */
export interface TerminalFiles {
  /** The absolute path, with every link followed. The file need not exist. */
  locate(path: string): Promise<{ path: string; exists: boolean }>;
  /** A UTF-8 file of up to 20 MB, with its secrets hidden as in output. */
  read(path: string): Promise<string>;
  /**
   * Writes all of `text` or nothing, and keeps the file's mode and links. A placeholder becomes the
   * secret that it stands for in this file; any other is refused.
   */
  write(path: string, text: string): Promise<void>;
}

export function localFiles(cwd: string, getSecrets: () => Secrets): TerminalFiles {
  async function withFile<Value>(
    name: string,
    act: (path: string, stats: Stats | undefined, secrets: Secrets) => Promise<Value>,
  ): Promise<Value> {
    checkShellText("path", name);
    try {
      const secrets = getSecrets();
      const path = await followLinks(resolve(cwd, name));
      return await act(path, await stat(path).catch(() => undefined), secrets);
    } catch (cause) {
      if (cause instanceof TerminalError) throw cause;
      const message = `Nothing was changed. ${(cause as Error).message}`;
      throw new TerminalError("FILE_FAILED", message, { cause });
    }
  }

  return {
    locate: (name) => withFile(name, async (path, stats) => ({ path, exists: Boolean(stats) })),
    read: (name) =>
      withFile(name, async (path, stats, secrets) => {
        if (!stats) throw new TerminalError("FILE_FAILED", `${name} does not exist.`);
        checkRegular(name, stats);
        if (stats.size > MAX_TEXT_FILE_BYTES) throw unreadable(name, "is over 20 MB");
        const bytes = await readFile(path);
        // Editing would corrupt every byte that does not decode.
        if (!isUtf8(bytes) || bytes.includes(0)) throw unreadable(name, "is not UTF-8 text");
        return secrets.hide(bytes.toString());
      }),
    write: (name, text) =>
      withFile(name, async (path, stats, secrets) => {
        if (typeof text !== "string") throw invalidInput("text", "expected a string.");
        if (stats) checkRegular(name, stats);
        const isReadable = stats && stats.size <= MAX_TEXT_FILE_BYTES;
        const before = isReadable ? await readFile(path, "utf8") : "";
        await replaceFile(path, Buffer.from(restoreSecrets(text, before, secrets)), stats);
      }),
  };
}

/** A pipe or a device might never end. */
function checkRegular(name: string, stats: Stats): void {
  if (!stats.isFile()) throw unreadable(name, "is not a regular file");
}

function unreadable(name: string, problem: string): TerminalError {
  return new TerminalError("FILE_FAILED", `${name} ${problem}. Use the terminal.`);
}

async function followLinks(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    const real = join(await followLinks(dirname(path)), basename(path));
    const target = await readlink(real).catch(() => undefined);
    return target === undefined ? real : followLinks(resolve(dirname(real), target));
  }
}

import { randomUUID } from "node:crypto";
import { statSync } from "node:fs";
import { link, mkdir, open, readdir, readFile, rm, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { InvalidInputError } from "@elbowroom/messages";
import { checkNumber } from "./check-option.js";
import type { Store } from "./checkpoints/store.js";

const HOUR_MS = 60 * 60_000;
const KEY = /^[a-z0-9][a-z0-9.-]*$/;
const OUR_FILE = /^elbowroom-[a-z0-9.-]+\.(json|tmp)$/;

/** Options of `fileStore`. */
export interface FileStoreOptions {
  /** Made on first write, readable by this user only. Its file system must support hard links. */
  directory: string;
  /** Entries older than this are removed, at most once an hour. By default they stay. */
  ttlMs?: number;
}

/** Keeps checkpoints as private files, one an entry. Several processes may share the directory. */
export function fileStore(options: FileStoreOptions): Store {
  if (typeof options?.directory !== "string" || options.directory === "") {
    throw new InvalidInputError(
      "directory",
      'expected a path, as in fileStore({ directory: "…" }).',
    );
  }
  checkNumber("ttlMs", options.ttlMs, 1);
  const directory = resolve(options.directory);
  let sweptAt = -Infinity;

  const pathOf = (key: string) => {
    if (!KEY.test(key)) throw new InvalidInputError("key", "expected a-z, 0-9, dots and hyphens.");
    return join(directory, `elbowroom-${key}.json`);
  };

  return {
    get: (keys) => Promise.all(keys.map(async (key) => read(pathOf(key)))),
    async add(key, value) {
      const path = pathOf(key);
      await mkdir(directory, { recursive: true, mode: 0o700 });
      if (Date.now() - sweptAt > HOUR_MS) {
        sweptAt = Date.now();
        // Housekeeping that fails is tried again in an hour.
        sweep(directory, options.ttlMs ?? Infinity).catch(() => {});
      }
      return publish(join(directory, `elbowroom-${randomUUID()}.tmp`), path, value);
    },
    delete: async (key) => rm(pathOf(key), { force: true }),
  };
}

async function read(path: string): Promise<string | undefined> {
  // Nearly every key is a miss, and a synchronous miss costs a tenth of a rejected read.
  if (!statSync(path, { throwIfNoEntry: false })) return undefined;
  return readFile(path, "utf8").catch(onCode("ENOENT", undefined));
}

/** A link appears whole or not at all and, unlike a rename, never replaces an earlier file. */
async function publish(draft: string, path: string, value: string): Promise<boolean> {
  try {
    const file = await open(draft, "wx", 0o600);
    try {
      await file.writeFile(value);
      await file.sync();
    } finally {
      await file.close();
    }
    return await link(draft, path).then(() => true, onCode("EEXIST", false));
  } finally {
    await rm(draft, { force: true });
  }
}

/** Removes expired entries, and the drafts of writers that were killed. */
async function sweep(directory: string, ttlMs: number): Promise<void> {
  for (const name of await readdir(directory)) {
    const maxAgeMs = name.endsWith(".tmp") ? HOUR_MS : ttlMs;
    if (!OUR_FILE.test(name) || maxAgeMs === Infinity) continue;
    const path = join(directory, name);
    const stats = await stat(path).catch(onCode("ENOENT", undefined));
    if (stats && Date.now() - stats.mtimeMs > maxAgeMs) await rm(path, { force: true });
  }
}

function onCode<T>(code: string, value: T) {
  return (error: NodeJS.ErrnoException): T => {
    if (error.code !== code) throw error;
    return value;
  };
}

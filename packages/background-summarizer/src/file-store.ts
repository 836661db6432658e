import { randomUUID } from "node:crypto";
import { statSync } from "node:fs";
import { link, mkdir, open, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { check, checkNumber } from "@elbowroom/messages/internal";
import type { Store } from "./checkpoints/store.js";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const KEY = /^[a-z0-9][a-z0-9.-]*$/;
const OUR_FILE = /^elbowroom-[a-z0-9.-]+\.(json|tmp|owner)$/;

/** Options of `fileStore`. */
export interface FileStoreOptions {
  /** Made on first write, readable by this user only. Its file system must support hard links. */
  directory: string;
  /** Entries older than this are never read, and are removed on opening and then hourly. By default they stay. */
  ttlMs?: number;
}

/** Keeps checkpoints as private files, one an entry. Several processes may share the directory. */
export function fileStore(options: FileStoreOptions): Store {
  const given = options?.directory;
  check(
    typeof given === "string" && given !== "",
    "directory",
    'a path, as in fileStore({ directory: "…" })',
    given,
  );
  checkNumber("ttlMs", options.ttlMs, 1);
  const directory = resolve(given);
  const { ttlMs = Infinity } = options;

  const pathOf = (key: string, ending = "json") => {
    check(KEY.test(key), "key", "a-z, 0-9, dots and hyphens", key);
    return join(directory, `elbowroom-${key}.${ending}`);
  };

  const store: Store = {
    get: (keys) => Promise.all(keys.map(async (key) => read(pathOf(key), ttlMs))),
    async add(key, value, entry) {
      const path = pathOf(key);
      await mkdir(directory, { recursive: true, mode: 0o700 });
      if (!(await isLive(path, ttlMs)) && entry?.scopeDigest && !entry.ttlMs) {
        // An empty file says whose the entry is. Leases need none: they hold only a time.
        await writeFile(pathOf(`${key}.${entry.scopeDigest}`, "owner"), "", { mode: 0o600 });
      }
      return publish(join(directory, `elbowroom-${randomUUID()}.tmp`), path, value);
    },
    delete: async (key) => rm(pathOf(key), { force: true }),
    async forget(scopeDigest) {
      const ending = `.${scopeDigest}.owner`;
      for (const name of await readdir(directory).catch(onCode("ENOENT", []))) {
        if (!OUR_FILE.test(name) || !name.endsWith(ending)) continue;
        await rm(join(directory, name.replace(ending, ".json")), { force: true });
        await rm(join(directory, name), { force: true });
      }
    },
  };
  keepSweeping(new WeakRef(store), directory, ttlMs);
  return store;
}

async function read(path: string, ttlMs: number): Promise<string | undefined> {
  if (!(await isLive(path, ttlMs))) return undefined;
  return readFile(path, "utf8").catch(onCode("ENOENT", undefined));
}

/** Removes the file if it has expired. */
async function isLive(path: string, ttlMs: number): Promise<boolean> {
  // Nearly every key is a miss, and a synchronous miss costs a tenth of a rejected read.
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || Date.now() - stats.mtimeMs <= ttlMs) return stats !== undefined;
  await rm(path, { force: true });
  return false;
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

/** Sweeps now and every hour, for as long as anyone holds the store. A failure waits for the next. */
function keepSweeping(store: WeakRef<Store>, directory: string, ttlMs: number): void {
  if (!store.deref()) return;
  sweep(directory, ttlMs).catch(() => {});
  setTimeout(keepSweeping, HOUR_MS, store, directory, ttlMs).unref();
}

/** Removes expired entries, and the drafts of writers that were killed. */
async function sweep(directory: string, ttlMs: number): Promise<void> {
  for (const name of await readdir(directory)) {
    // The file that names an entry's owner is the older of the two, and must go last.
    const maxAgeMs = name.endsWith(".tmp")
      ? HOUR_MS
      : ttlMs + (name.endsWith(".owner") ? MINUTE_MS : 0);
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

import { copyFileSync, existsSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Database } from "node-sqlite3-wasm";
import { UnreadableError } from "../unreadable-error.js";
import { type Fields, fieldsOf } from "./fields.js";

/** Until then, one message could hold many calls, whose usage stood in its parts. */
const MANY_CALLS_VERSION = /^(0|1\.0)\./;

export interface StoreQuery {
  ids?: ReadonlySet<unknown> | undefined;
  /** Leaves out what was said, which is nearly all of a store. */
  isUsageOnly: boolean;
}

/** Each session in opencode's SQLite store, in the shape that `opencode export` gives it. */
export async function* exportSessions(path: string, query: StoreQuery): AsyncGenerator<Fields> {
  // Node has SQLite only from 22.13.
  const { default: sqlite } = await import("node-sqlite3-wasm");
  const folder = mkdtempSync(join(tmpdir(), "elbowroom-"));
  let store: Database | undefined;
  try {
    store = new sqlite.Database(mirror(realpathSync(path), folder), { readOnly: true });
    // Without shared memory, a write-ahead log can be read only by a sole user.
    store.exec("PRAGMA locking_mode = EXCLUSIVE");
    for (const session of store.all("SELECT * FROM session ORDER BY time_created") as Fields[]) {
      if (!query.ids || query.ids.has(session.id)) yield read(store, session, query);
    }
  } catch (error) {
    throw new UnreadableError(`cannot be read as opencode's store: ${Object(error).message}.`);
  } finally {
    store?.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

// opencode may be running, so no lock or other file is ever made beside its store.
function mirror(path: string, folder: string): string {
  const mirrored = join(folder, "store.db");
  if (existsSync(`${path}-wal`)) copyFileSync(`${path}-wal`, `${mirrored}-wal`);
  // Windows lets only administrators make links.
  (process.platform === "win32" ? copyFileSync : symlinkSync)(path, mirrored);
  return mirrored;
}

function read(store: Database, session: Fields, { isUsageOnly }: StoreQuery): Fields {
  const rows = (sql: string) => store.all(sql, String(session.id)) as Fields[];
  const parse = ({ id, data }: Fields) => ({ ...fieldsOf(JSON.parse(String(data))), id });
  const parts = new Map<unknown, Fields[]>();
  if (!isUsageOnly || MANY_CALLS_VERSION.test(String(session.version))) {
    for (const row of rows("SELECT * FROM part WHERE session_id = ? ORDER BY id")) {
      if (!parts.get(row.message_id)?.push(parse(row))) parts.set(row.message_id, [parse(row)]);
    }
  }
  return {
    info: { id: session.id, parentID: session.parent_id, directory: session.directory },
    messages: rows("SELECT * FROM message WHERE session_id = ? ORDER BY time_created, id").map(
      (row) => ({ info: parse(row), parts: parts.get(row.id) ?? [] }),
    ),
  };
}

// What `run` keeps in the user's cache folder. A command runs without one, too.
import { appendFileSync, existsSync, mkdirSync } from "node:fs";
import { access, constants, mkdir, readdir, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { say } from "./lines.js";

const KEPT_LOGS = 100;
const WEEK_MS = 7 * 24 * 3_600_000;

const usual = join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
const folder = join(process.env.XDG_CACHE_HOME || usual, "elbowroom");
const [checkpoints, logs] = [join(folder, "checkpoints"), join(folder, "logs")];

/** The usual store, if it can be written. */
export async function openCheckpoints(): Promise<string | undefined> {
  try {
    await mkdir(checkpoints, { recursive: true, mode: 0o700 });
    await access(checkpoints, constants.W_OK);
    return checkpoints;
  } catch {
    say(`cannot write in ${folder}, so a resumed conversation will be compacted anew.`);
    return undefined;
  }
}

/** Opening the store deletes what runs through the proxy left there more than a week ago. */
export async function expireCheckpoints(): Promise<void> {
  if (!existsSync(checkpoints)) return;
  const { fileStore } = await import("@elbowroom/background-summarizer/file-store");
  fileStore({ directory: checkpoints, ttlMs: WEEK_MS });
}

/** This run's log. Its file is made by the first entry. */
export function openLog() {
  const time = new Date().toISOString().slice(0, 19).replaceAll(":", "");
  const path = join(logs, `${time}-${process.pid}.jsonl`);
  removeOldLogs().catch(() => {});
  function write(entry: object): void {
    const line = JSON.stringify({ time: new Date().toISOString(), ...entry });
    try {
      mkdirSync(logs, { recursive: true, mode: 0o700 });
      appendFileSync(path, `${line}\n`, { mode: 0o600 });
    } catch {
      // A full disk must not cost a request, and the screen is the agent's.
    }
  }
  return { path, write };
}

async function removeOldLogs(): Promise<void> {
  const names = (await readdir(logs)).filter((name) => name.endsWith(".jsonl")).sort();
  for (const name of names.slice(0, -KEPT_LOGS)) await rm(join(logs, name), { force: true });
}

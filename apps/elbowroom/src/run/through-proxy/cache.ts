import { appendFileSync, mkdirSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { createLog } from "../../proxy/log.js";
import { openStore } from "../../proxy/store/open-store.js";
import type { ThroughProxyFlags } from "./flags.js";

const KEPT_LOGS = 100;

export type Cache = Awaited<ReturnType<typeof openCache>>;

/** The run's store and log, in the user's cache folder. The command runs without one, too. */
export async function openCache({ store, observe }: ThroughProxyFlags) {
  const folder = cacheFolder();
  const logs = join(folder, "logs");
  const time = new Date().toISOString().slice(0, 19).replaceAll(":", "");
  const logPath = join(logs, `${time}-${process.pid}.jsonl`);
  const notes: string[] = [];
  const log = createLog((line) => {
    try {
      mkdirSync(logs, { recursive: true, mode: 0o700 });
      appendFileSync(logPath, `${line}\n`, { mode: 0o600 });
    } catch {
      // A full disk must not cost a request, and the screen is the agent's.
    }
  });
  removeOldLogs(logs).catch(() => {});

  // What is only observed must not leave checkpoints for a later run to use.
  const named = observe ? "memory" : (store ?? (process.env.ELBOWROOM_STORE || undefined));
  const storage = await openStore(named ?? join(folder, "checkpoints"), log).catch((error) => {
    if (named !== undefined) throw error;
    notes.push(`cannot write in ${folder}, so a resumed conversation will be compacted anew.`);
    return openStore("memory", log);
  });
  return { storage, log, logPath, notes };
}

function cacheFolder(): string {
  const usual = join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
  return join(process.env.XDG_CACHE_HOME || usual, "elbowroom");
}

async function removeOldLogs(logs: string): Promise<void> {
  const names = (await readdir(logs)).filter((name) => name.endsWith(".jsonl")).sort();
  for (const name of names.slice(0, -KEPT_LOGS)) await rm(join(logs, name), { force: true });
}

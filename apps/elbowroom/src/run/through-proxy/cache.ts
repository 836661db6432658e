import { appendFileSync, mkdirSync } from "node:fs";
import { access, constants, mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { cacheFolder } from "../launch/cache-folder.js";
import type { ThroughProxyFlags } from "./flags.js";

const KEPT_LOGS = 100;

/** The run's store and log, in the user's cache folder. The command runs without one, too. */
export async function openCache({ store, observe }: ThroughProxyFlags) {
  const folder = cacheFolder();
  const logs = join(folder, "logs");
  const time = new Date().toISOString().slice(0, 19).replaceAll(":", "");
  const logPath = join(logs, `${time}-${process.pid}.jsonl`);
  function log(entry: object): void {
    const line = JSON.stringify({ time: new Date().toISOString(), ...entry });
    try {
      mkdirSync(logs, { recursive: true, mode: 0o700 });
      appendFileSync(logPath, `${line}\n`, { mode: 0o600 });
    } catch {
      // A full disk must not cost a request, and the screen is the agent's.
    }
  }
  removeOldLogs(logs).catch(() => {});

  const named = observe ? "memory" : (store ?? (process.env.ELBOWROOM_STORE || undefined));
  const place = named ?? (await ifWritable(join(folder, "checkpoints")));
  const note = `cannot write in ${folder}, so a resumed conversation will be compacted anew.`;
  return { store: place, log, logPath, notes: place === undefined ? [note] : [] };
}

async function ifWritable(directory: string): Promise<string | undefined> {
  try {
    await mkdir(directory, { recursive: true, mode: 0o700 });
    await access(directory, constants.W_OK);
    return directory;
  } catch {
    return undefined;
  }
}

async function removeOldLogs(logs: string): Promise<void> {
  const names = (await readdir(logs)).filter((name) => name.endsWith(".jsonl")).sort();
  for (const name of names.slice(0, -KEPT_LOGS)) await rm(join(logs, name), { force: true });
}

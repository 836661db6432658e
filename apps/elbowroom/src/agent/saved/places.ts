import { createHash, randomBytes } from "node:crypto";
import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { UsageError } from "../../usage-error.js";

/** Outside the project, so that conversations are never committed with it. */
function folderFor(cwd: string): string {
  const state = process.env.XDG_STATE_HOME || join(homedir(), ".local", "state");
  const name = basename(cwd)
    .replace(/[^\w.-]+/g, "-")
    .slice(0, 40);
  const hash = createHash("sha256").update(cwd).digest("hex").slice(0, 8);
  return join(state, "elbowroom", `${name}-${hash}`);
}

export function newConversationPath(cwd: string): string {
  const time = new Date().toISOString().slice(0, 19).replaceAll(":", "");
  return join(folderFor(cwd), `${time}-${randomBytes(2).toString("hex")}.jsonl`);
}

export function latestConversationPath(cwd: string): string {
  const folder = folderFor(cwd);
  const [latest] = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => ({ path: join(folder, name), stats: statSync(join(folder, name)) }))
    .filter(({ stats }) => stats.size > 0)
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
  if (!latest) {
    throw new UsageError(
      `no conversation is saved for ${cwd}. Start one without --resume, or name one: --resume FILE.`,
    );
  }
  return latest.path;
}

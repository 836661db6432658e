import { existsSync } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { describeFileError } from "@elbowroom/logs";

export interface LogFile {
  path: string;
  changedAtMs: number;
  /** A pipe can be read only once. */
  isPipe: boolean;
}

/** A folder to search, and which of the paths in it may be logs. */
interface Place {
  path: string;
  accepts(path: string): boolean;
}

const isJson = (path: string) => /\.(jsonl?|ndjson)(\.gz)?$/i.test(path);
const isJsonLines = (path: string) => /\.jsonl(\.gz)?$/.test(path);
const isChat = (path: string) => isJson(path) && path.includes(`${sep}chats${sep}`);

/** Where the agents keep their logs, by default or as their own variables say. */
export function usualPlaces(): Place[] {
  const { CLAUDE_CONFIG_DIR, CODEX_HOME, PI_CODING_AGENT_DIR, GEMINI_CLI_HOME } = process.env;
  const home = homedir();
  const codex = CODEX_HOME || join(home, ".codex");
  const qwen = process.env.QWEN_HOME || join(home, ".qwen");
  return [
    { path: join(CLAUDE_CONFIG_DIR || join(home, ".claude"), "projects"), accepts: isJsonLines },
    { path: join(home, ".config", "claude", "projects"), accepts: isJsonLines },
    { path: join(codex, "sessions"), accepts: isJson },
    { path: join(codex, "archived_sessions"), accepts: isJson },
    {
      path: join(PI_CODING_AGENT_DIR || join(home, ".pi", "agent"), "sessions"),
      accepts: isJsonLines,
    },
    { path: join(GEMINI_CLI_HOME || home, ".gemini", "tmp"), accepts: isChat },
    { path: join(qwen, "projects"), accepts: isJsonLines },
  ];
}

/** opencode keeps a database, which we do not open. */
export function hasOpencode(): boolean {
  const data = process.env.XDG_DATA_HOME || join(homedir(), ".local", "share");
  return existsSync(join(data, "opencode"));
}

/** The files at these paths, or in the usual places: each once, and the oldest first. */
export async function findLogs(
  paths: readonly string[],
  skip: (path: string, reason: string) => void,
): Promise<LogFile[]> {
  const files: LogFile[] = [];
  const seen = new Set<string>();

  async function visit(path: string, accepts: Place["accepts"], isNamed: boolean): Promise<void> {
    try {
      const info = await stat(path);
      const isFolder = info.isDirectory();
      if (!isFolder && !isNamed && !(info.isFile() && accepts(path))) return;
      const isPipe = !isFolder && !info.isFile();
      // Links may lead to one file twice, or round in a circle.
      const real = isPipe ? path : await realpath(path);
      if (seen.has(real)) return;
      seen.add(real);
      if (!isFolder) return void files.push({ path, changedAtMs: info.mtimeMs, isPipe });
      for (const name of (await readdir(path)).sort()) {
        if (name !== "node_modules" && name !== ".git")
          await visit(join(path, name), accepts, false);
      }
    } catch (error) {
      const isGone = Object(error).code === "ENOENT";
      if (isNamed || !isGone || accepts(path)) skip(path, describeFileError(error));
    }
  }

  for (const path of new Set(paths)) {
    if (path === "-") files.push({ path, changedAtMs: Date.now(), isPipe: true });
    else await visit(path, isJson, true);
  }
  for (const { path, accepts } of paths.length ? [] : usualPlaces())
    await visit(path, accepts, false);
  return files.sort((a, b) => a.changedAtMs - b.changedAtMs);
}

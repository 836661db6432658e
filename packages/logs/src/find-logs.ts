import { readdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve, sep } from "node:path";
import type { AgentName } from "./log.js";
import { describeFileError } from "./records/read-bytes.js";

export interface LogFile {
  path: string;
  changedAtMs: number;
  /** A pipe can be read only once. */
  isPipe: boolean;
}

export interface FindOptions {
  /** Files or folders to look in. The default is the agents' usual places. */
  paths?: readonly string[];
  /** Look in this agent's usual places alone. */
  agent?: AgentName;
  /** Told of each path that cannot be looked at. */
  onSkip?: (path: string, reason: string) => void;
}

/** Where an agent keeps its logs. */
export interface UsualPlace {
  agent: AgentName;
  path: string;
}

const isJson = (path: string) => /\.(jsonl?|ndjson)(\.gz|\.zst)?$/i.test(path);
const isJsonLines = (path: string) => /\.jsonl(\.gz|\.zst)?$/.test(path);
const isStore = (path: string) => /^opencode(-[\w.-]+)?\.db$/.test(basename(path));

/** Which of the files in an agent's folders are logs. */
const IS_LOG: Record<AgentName, (path: string) => boolean> = {
  "claude-code": (path) => isJsonLines(path) && basename(path) !== "journal.jsonl",
  codex: isJson,
  pi: isJsonLines,
  "gemini-cli": (path) => isJson(path) && path.includes(`${sep}chats${sep}`),
  "qwen-code": isJsonLines,
  opencode: isStore,
};
const UNSEARCHED = new Set(["node_modules", ".git"]);

/** Where the agents keep their logs, by default or as their own variables say. */
export function usualPlaces(): UsualPlace[] {
  const { env } = process;
  const home = homedir();
  const at = (moved: string | undefined, ...usual: string[]) =>
    moved ? moved.replace(/^~(?=$|[\\/])/, () => home) : join(home, ...usual);
  const codex = at(env.CODEX_HOME, ".codex");
  const opencode = join(at(env.XDG_DATA_HOME, ".local", "share"), "opencode");
  const store = at(env.OPENCODE_DB);
  const places: Record<AgentName, (string | undefined)[]> = {
    "claude-code": [
      join(at(env.CLAUDE_CONFIG_DIR, ".claude"), "projects"),
      join(at(env.XDG_CONFIG_HOME, ".config"), "claude", "projects"),
    ],
    codex: [join(codex, "sessions"), join(codex, "archived_sessions")],
    pi: [
      join(at(env.PI_CODING_AGENT_DIR, ".pi", "agent"), "sessions"),
      env.PI_CODING_AGENT_SESSION_DIR && at(env.PI_CODING_AGENT_SESSION_DIR),
    ],
    "gemini-cli": [join(at(env.GEMINI_CLI_HOME), ".gemini", "tmp")],
    "qwen-code": [
      join(at(env.QWEN_HOME, ".qwen"), "projects"),
      env.QWEN_RUNTIME_DIR && join(at(env.QWEN_RUNTIME_DIR), "projects"),
    ],
    opencode: [opencode, env.OPENCODE_DB && resolve(opencode, store)],
  };
  return (Object.keys(places) as AgentName[]).flatMap((agent) =>
    places[agent].flatMap((path) => (path ? { agent, path } : [])),
  );
}

/** The files that may be logs: each once, and the one that changed longest ago first. */
export function findLogs({ paths, agent, onSkip }: FindOptions = {}): LogFile[] {
  const files: LogFile[] = [];
  const seen = new Set<string>();

  function visit(path: string, isLog: (path: string) => boolean, depth: number, maxDepth: number) {
    try {
      const info = statSync(path);
      const isFolder = info.isDirectory();
      if (isFolder ? depth > maxDepth : depth > 0 && !(info.isFile() && isLog(path))) return;
      const isPipe = !isFolder && !info.isFile();
      // Links may lead to one file twice, or round in a circle.
      const real = isPipe ? path : realpathSync.native(path);
      if (seen.has(real)) return;
      seen.add(real);
      if (isFolder) {
        const names = readdirSync(path).filter((name) => !UNSEARCHED.has(name));
        for (const name of names.sort()) visit(join(path, name), isLog, depth + 1, maxDepth);
      } else {
        // A database's newest rows stand in a file beside it.
        const newest = statSync(`${real}-wal`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
        files.push({ path, changedAtMs: Math.max(info.mtimeMs, newest), isPipe });
      }
    } catch (error) {
      const isExpected = Object(error).code === "ENOENT" && (depth > 0 ? !isLog(path) : !paths);
      if (!isExpected) onSkip?.(path, describeFileError(error));
    }
  }

  for (const path of paths ?? []) visit(path, (one) => isJson(one) || isStore(one), 0, Infinity);
  for (const place of paths ? [] : usualPlaces()) {
    // Below opencode's store lie its copies of the user's work.
    const maxDepth = place.agent === "opencode" ? 0 : Infinity;
    if (!agent || agent === place.agent) visit(place.path, IS_LOG[place.agent], 0, maxDepth);
  }
  return files.sort((a, b) => a.changedAtMs - b.changedAtMs);
}

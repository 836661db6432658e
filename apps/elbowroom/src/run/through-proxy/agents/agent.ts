import type { Routes } from "../routes.js";

/** What an agent's module works from. It may read the user's settings, and never writes them. */
export interface Setting {
  args: string[];
  env: NodeJS.ProcessEnv;
  cwd: string;
  routes: Pick<Routes, "through" | "throughAny">;
  /** Writes a private file that is removed afterwards, and gives its path. */
  writeFile(name: string, text: string): string;
  /** The MCP server that serves `recall`. Absent where no byte of a request may change. */
  recall: { command: string; args: string[] } | undefined;
}

/** How to start an agent so that its calls come to us. */
export interface Launch {
  /** All of its arguments. */
  args: string[];
  /** Added to its environment. */
  env: NodeJS.ProcessEnv;
  /** Sentences for the user, on what we cannot take over. */
  notes: string[];
}

export type Agent = (setting: Setting) => Launch;

/** Agents put this before the tool's own name. */
export const MCP_NAME = "elbowroom";

import type { IncomingHttpHeaders } from "node:http";
import type { Intercept } from "@elbowroom/proxy";
import { UsageError } from "../../../usage-error.js";

/** Gives another base URL for a request, where only the request shows which the command would use. */
export type Reroute = (request: {
  headers: IncomingHttpHeaders;
  path: string;
}) => string | undefined;

/** What an agent's module works from. It may read the user's settings, and never writes them. */
export interface Setting {
  args: string[];
  env: NodeJS.ProcessEnv;
  cwd: string;
  routes: {
    /** The base URL to use in place of `base`. */
    through(base: string, reroute?: Reroute): string;
    /** For an agent that tells each call's provider itself: what to put before `/https/HOST/PATH`. */
    throughAny(): string;
  };
  /** Whether `--upstream` chooses where every call goes. */
  hasUpstream: boolean;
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
  /** Stands before its calls to a model, unless they are only observed. */
  intercept?: Intercept | undefined;
  /** Why a call may not be sent on at all, if it may not. */
  objection?(headers: Headers): string | undefined;
}

export type Agent = (setting: Setting) => Launch;

/** Agents put this before the tool's own name. */
export const MCP_NAME = "elbowroom";

/** The refusal to start an agent that a changed base URL would cost `what`. */
export function wouldLose(what: string): UsageError {
  const advice = "Leave out --proxy and the proxy's flags: `run` then leaves its traffic alone.";
  return new UsageError(`Through the proxy, this agent would lose ${what}. ${advice}`);
}

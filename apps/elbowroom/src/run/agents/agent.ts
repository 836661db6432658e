import type { IncomingHttpHeaders } from "node:http";
import type { AgentName } from "@elbowroom/logs";
import type { Intercept } from "@elbowroom/proxy";
import { UsageError } from "../../usage-error.js";

/** How and where a command is about to start. Its settings may be read, and are never written. */
export interface CommandStart {
  args: string[];
  env: NodeJS.ProcessEnv;
  cwd: string;
  /** Writes a private file that is removed afterwards, and gives its path. */
  writeFile(name: string, text: string): string;
}

/** What we change for one launch. */
export interface Launch {
  /** All of its arguments, if they change. */
  args?: string[];
  /** Added to its environment. */
  env?: NodeJS.ProcessEnv | undefined;
  /** Sentences for the user, on what we cannot take over. */
  notes?: string[];
  /** Called once it has ended. */
  finish?(): void;
}

/** Runs the command to its end. Gives a signal that says to hurry, or none if it did not start. */
export type Launcher = (launch: Launch) => Promise<AbortSignal | undefined>;

/** An agent, as its user has set it up. A `target` is the size at which it is to compact. */
export interface CodingAgent {
  log: AgentName;
  model?: string | undefined;
  /** Its subcommands that call no model. They run as they were given. */
  subcommands?: RegExp;
  /** Whether to leave the size alone unless `--target` names one, as when the user has set it. */
  keepsOwnSize: boolean;
  /** A warning for a user who names one. */
  ifSizeIsSet?: string;
  /** Whether it shows no line from a hook, as most do not when they print and exit. */
  hidesLines: boolean;
  /** Why it can take no hooks, if it cannot. */
  whyNoHooks?: string | false | undefined;
  /** What to do if its hooks did not run. */
  ifHooksDidNotRun: string;
  withHooks(target: number | undefined): Launch;
  /** The same for good: where each text belongs. */
  hooksForGood(target: number | undefined): Record<string, string>;
  throughProxy(proxy: ProxyAccess): ProxiedLaunch;
}

/** The ways to send a command's calls to our proxy. */
export interface ProxyAccess {
  /** The base URL to use in place of `base`. */
  through(base: string, reroute?: Reroute): string;
  /** The source of a plug-in that sends all model calls. It then removes the variables named. */
  plugin(startUpVariables?: string[]): string;
  /** Whether `--upstream` chooses where every call goes. */
  hasUpstream: boolean;
  /** The MCP server that serves `recall`. Absent where no byte of a request may change. */
  recall: { command: string; args: string[] } | undefined;
}

/** Gives another base URL for a request, where only the request shows which the command would use. */
export type Reroute = (request: {
  headers: IncomingHttpHeaders;
  path: string;
}) => string | undefined;

export interface ProxiedLaunch extends Launch {
  /** Stands before its calls to a model, unless they are only observed. */
  intercept?: Intercept | undefined;
  /** Why a call may not be sent on at all, if it may not. */
  objection?: ((headers: Headers) => string | undefined) | undefined;
}

/** The refusal to start an agent that a changed base URL would cost `what`. */
export function wouldLose(what: string): UsageError {
  const advice = "Leave out --proxy and the proxy's flags: `run` then leaves its traffic alone.";
  return new UsageError(`Through the proxy, this agent would lose ${what}. ${advice}`);
}

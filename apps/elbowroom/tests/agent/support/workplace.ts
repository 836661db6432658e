import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  type Call,
  type ProviderOptions,
  type Reply,
  startStrictProvider,
} from "@elbowroom/test-provider/strict-provider";
import { onTestFinished } from "vitest";
import { type CliOptions, runCli } from "../../support/run-cli.js";

export type { Call, Reply };
export type Api = "openai" | "anthropic";
export const APIS: Api[] = ["openai", "anthropic"];
const BIN = new URL("../../../../../packages/terminal-race/dist/bin.js", import.meta.url);
/** A shell command that runs `elbowroom-terminal`. */
export const FAR_SIDE = `'${process.execPath}' '${fileURLToPath(BIN)}'`;
export const KEY = "test-key-5f2c9a1e7b";

/** An empty project, a home for saved conversations, and a scripted model on loopback. */
export async function workplace(options: ProviderOptions & { api?: Api } = {}) {
  const { api = "openai" } = options;
  const root = realpathSync(mkdtempSync(join(tmpdir(), "elbowroom-agent-")));
  const cwd = join(root, "project");
  mkdirSync(cwd);
  const provider = await startStrictProvider({ keys: [KEY], ...options });
  onTestFinished(async () => {
    await provider.close();
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  });

  const baseUrl = api === "openai" ? `${provider.url}/v1` : provider.url;
  const prefix = api.toUpperCase();
  const env = { HOME: root, [`${prefix}_API_KEY`]: KEY, [`${prefix}_BASE_URL`]: baseUrl };
  return {
    root,
    cwd,
    env,
    baseUrl,
    provider,
    agent: (args: string[], more: CliOptions = {}) =>
      runCli(["agent", ...args], { cwd, ...more, env: { ...env, ...more.env } }),
    read: (name: string) => readFileSync(join(cwd, name), "utf8"),
    /** The tool results that the model saw in its latest request. */
    results: () =>
      (provider.calls.findLast((call) => call.stream)?.messages ?? []).flatMap(({ results }) =>
        results.map(({ text }) => text),
      ),
  };
}

export const call = (name: string, input: object): Reply => ({ calls: [{ name, input }] });
export const run = (command: string, more = {}) => call("run_in_terminal", { command, ...more });

export const lastResult = ({ messages }: Call) => messages.at(-1)?.results.at(-1)?.text ?? "";

export const SUMMARY = "Scripted summary: the work is under way.";

/** Gives these replies in order, then says "All done.". The agent streams all but its summaries. */
export function inOrder(...replies: (Reply | ((call: Call) => Reply | Promise<Reply>))[]) {
  return (call: Call) => {
    if (!call.stream) return { text: SUMMARY };
    const next = replies.shift() ?? { text: "All done." };
    return typeof next === "function" ? next(call) : next;
  };
}

export function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch {
    return false;
  }
}

/** The id of the command that a terminal tool's result is about. */
export const idIn = (result: string) => /Command (\w+)/.exec(result)?.[1] ?? "";

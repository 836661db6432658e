import { join } from "node:path";
import type { ProxyCall } from "@elbowroom/proxy";
import { PLUGIN_VARIABLE } from "../../hooks/call-hook.js";
import { refusal } from "../calls/replies.js";
import { refuseWhenFull } from "../calls/self-compaction.js";
import type { CodingAgent, CommandStart } from "./agent.js";
import { flagValues, hasFlag } from "./settings/arguments.js";
import { chosenAt, homeOf, readJson, textAt } from "./settings/files.js";
import { pluginSource } from "./settings/hook-command.js";

const OVER_WEBSOCKET =
  'With a ChatGPT login, pi goes past Elbowroom over a WebSocket. Set its "transport" to "sse".';

const hooksExtension = (target: number | undefined, isForGood = false) =>
  pluginSource("pi-extension.js", "createExtension", { target, isForGood });

export function pi({ args, env, cwd, writeFile }: CommandStart): CodingAgent {
  const folders = [join(cwd, ".pi"), env.PI_CODING_AGENT_DIR || join(homeOf(env), ".pi/agent")];
  const files = folders.map((folder) => readJson(join(folder, "settings.json")));
  const neverCompacts = chosenAt(files, "compaction.enabled") === false;
  const argsWith = (source: string) => ["--extension", writeFile("elbowroom.js", source), ...args];
  return {
    log: "pi",
    model: flagValues(args, "--model").at(-1) ?? textAt(files, "defaultModel"),
    // Behind a flag of ours, these would go to the model as a prompt.
    subcommands: /^(?:auth|config|install|list|mcp|remove|uninstall|update)$/,
    keepsOwnSize: neverCompacts,
    hidesLines: hasFlag(args, "-p", "--print", "--mode"),
    ifHooksDidNotRun: "They need pi 1.0 or later.",

    withHooks: (target) => ({
      args: argsWith(hooksExtension(target)),
      env: { [PLUGIN_VARIABLE]: "pi" },
    }),

    hooksForGood: (target) => ({
      "~/.pi/agent/extensions/elbowroom.js": hooksExtension(target, true),
    }),

    // It gets no `recall`.
    throughProxy({ plugin }) {
      const usesWebSocket =
        textAt(files, "defaultProvider") === "openai-codex" && textAt(files, "transport") !== "sse";
      const whenFull = neverCompacts ? undefined : refuseWhenFull();
      return {
        args: argsWith(plugin()),
        notes: usesWebSocket ? [OVER_WEBSOCKET] : [],
        async intercept(call, forward) {
          // A thread leaves the history with Anthropic. Told this once, pi sends it whole from then on.
          if (usesThread(call)) return refusal("thread: Elbowroom needs the whole history.");
          return whenFull ? whenFull(call, forward) : forward();
        },
      };
    },
  };
}

function usesThread({ headers, body }: ProxyCall): boolean {
  if (!headers.has("anthropic-version") || !body.includes('"thread":')) return false;
  return "thread" in JSON.parse(body.toString());
}

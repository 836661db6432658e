import { checkList, checkOptions, checkShellText, checkText, unexpected } from "../check.js";
import { TerminalListeners } from "../listeners.js";
import { type Result, withRange } from "../result.js";
import type { TerminalOptions } from "../settings.js";
import type { CommandInfo, SendOptions, Terminal } from "../terminal.js";
import { commandEnvironment } from "./host-variables.js";
import { openLink } from "./link.js";
import type { ResultCall } from "./protocol.js";

/** The far side speaks twice a second, so this is twenty messages lost. */
const LINK_TIMEOUT_MS = 10_000;
/** As for a command whose terminal has hung up. */
const HUNG_UP_CODE = 129;

/** Options of `connectTerminal`. Those of `createTerminal` apply on the far side. */
export interface ConnectOptions extends TerminalOptions {
  /** A program and its arguments that run `elbowroom-terminal`, and carry its stdin and stdout. */
  command: string[];
  /** Variables for that program. Of this process's own it gets only a few, such as `PATH`. */
  commandEnv?: Record<string, string | undefined> | undefined;
  /** The link counts as lost after this long in silence. 0 turns it off. Default: 10,000. */
  linkTimeoutMs?: number | undefined;
}

/** The same terminal, on the far side of a command. If it cannot connect, its first call says why. */
export function connectTerminal(options: ConnectOptions): Terminal {
  checkOptions(options);
  const { command, commandEnv, linkTimeoutMs = LINK_TIMEOUT_MS, env = {}, ...rest } = options;
  checkList("options.command", command);
  if (!command[0]) throw unexpected("options.command", "a program and its arguments", command);
  const listeners = new TerminalListeners();
  let live: CommandInfo[] = [];
  let callCount = 0;
  const linkOptions = { command, env: commandEnvironment(commandEnv), timeoutMs: linkTimeoutMs };
  const link = openLink(linkOptions, [rest, Object.entries(env)], {
    emit: (name, event) => listeners.emit(name, event),
    list(commands) {
      live = commands;
    },
    heartbeat() {},
    onEnd() {
      for (const { id, command } of live.splice(0).filter((it) => it.status === "running")) {
        listeners.emit("exit", { id, command, exitCode: HUNG_UP_CODE, reason: "killed" });
      }
    },
  });
  /** A failure here is met by the next call that someone waits for. */
  const inPassing = (call: Promise<void>) => void call.catch(() => {});

  async function getResult(
    name: ResultCall["name"],
    args: string[],
    options: SendOptions = {},
  ): Promise<Result> {
    checkOptions(options);
    const { signal } = options;
    const call = { number: ++callCount, name, args, options, isAborted: signal?.aborted ?? false };
    const abort = () => inPassing(link.call("abort", call.number));
    signal?.addEventListener("abort", abort);
    try {
      const { result, screen } = await link.call("getResult", call);
      // Condensing is done over there, so that long output never crosses.
      const condense = (budget = {}) =>
        link.call("condense", call.number, budget).catch(() => undefined);
      return withRange(result, { output: result.output, screen, condense });
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  return {
    async run(text, options) {
      checkShellText("command", text);
      return getResult("run", [text], options);
    },
    read: (id, options) => getResult("read", [id], options),
    async send(id, input, options) {
      checkText("input", input);
      return getResult("send", [id, input], options);
    },
    kill: (id) => getResult("kill", [id]),
    list: () => live.map((info) => ({ ...info })),
    on(event, listener) {
      const remove = listeners.add(event, listener);
      const forward = () => {
        if (event === "output") inPassing(link.call("forwardOutput", listeners.has("output")));
      };
      forward();
      return () => {
        remove();
        forward();
      };
    },
    files: {
      locate: (path) => link.call("locate", path),
      read: (path) => link.call("read", path),
      write: (path, text) => link.call("write", path, text),
    },
    close: link.close,
    [Symbol.asyncDispose]: link.close,
  };
}

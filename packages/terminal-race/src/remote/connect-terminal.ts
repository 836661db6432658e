import { checkRead, checkRun, checkSend } from "../check-call.js";
import { checkDuration, checkList, checkShellText, unexpected } from "../check-option.js";
import { Listeners } from "../listeners.js";
import { type Result, withRange } from "../result.js";
import { checkOptions, checkVariables, type TerminalOptions } from "../settings.js";
import type { CommandInfo, Terminal } from "../terminal.js";
import { commandEnvironment } from "./host-variables.js";
import { Link } from "./link.js";
import type { CallTicket, SentResult } from "./protocol.js";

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
  checkConnectOptions(options);
  const { command, commandEnv, linkTimeoutMs = LINK_TIMEOUT_MS, env = {}, ...rest } = options;
  const listeners = new Listeners();
  let live: CommandInfo[] = [];
  let callCount = 0;
  const link = new Link({
    command,
    env: commandEnvironment(commandEnv),
    timeoutMs: linkTimeoutMs,
    opening: [rest, Object.entries(env).map(([name, value]) => [name, value ?? null])],
    handlers: {
      output: (event) => listeners.emit("output", event),
      exit: (event) => listeners.emit("exit", event),
      list: (commands) => {
        live = commands;
      },
    },
    onEnd() {
      for (const { id, command, status } of live.splice(0)) {
        if (status === "running") {
          listeners.emit("exit", { id, command, exitCode: HUNG_UP_CODE, reason: "killed" });
        }
      }
    },
  });
  /** A failure here is met by the next call that someone waits for. */
  const inPassing = (call: Promise<void>) => void call.catch(() => {});

  async function forResult(
    signal: AbortSignal | undefined,
    call: (ticket: CallTicket) => Promise<SentResult>,
  ): Promise<Result> {
    const number = ++callCount;
    const abort = () => inPassing(link.call("abort", number));
    signal?.addEventListener("abort", abort);
    try {
      const { result, screen } = await call({ number, isAborted: signal?.aborted ?? false });
      // Condensing is done over there, so that long output never crosses.
      const condense = (budget = {}) =>
        link.call("condense", number, budget).catch(() => undefined);
      return withRange(result, { output: result.output, screen, condense });
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  const close = () => link.close();
  return {
    async run(text, options = {}) {
      checkRun(text, options);
      return forResult(options.signal, (call) => link.call("run", call, text, options));
    },
    async read(id, options = {}) {
      checkRead(options);
      const given = options.until;
      const until =
        typeof given === "object" ? { source: given.source, flags: given.flags } : given;
      return forResult(options.signal, (call) =>
        link.call("read", call, id, { ...options, until }),
      );
    },
    async send(id, input, options = {}) {
      checkSend(input, options);
      return forResult(options.signal, (call) => link.call("send", call, id, input, options));
    },
    kill: (id) => forResult(undefined, (call) => link.call("kill", call, id)),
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
      read: (path) => link.call("readFile", path),
      write: (path, text) => link.call("writeFile", path, text),
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}

function checkConnectOptions(options: ConnectOptions): void {
  checkOptions(options);
  const { command, commandEnv, linkTimeoutMs } = options;
  checkList("options.command", command);
  if (!command[0]) throw unexpected("options.command", "a program and its arguments", command);
  for (const word of command) checkShellText("options.command", word);
  checkVariables("options.commandEnv", commandEnv);
  checkDuration("options.linkTimeoutMs", linkTimeoutMs);
}

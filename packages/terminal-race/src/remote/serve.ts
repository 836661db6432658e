import type { Readable, Writable } from "node:stream";
import { type BirpcReturn, createBirpc } from "birpc";
import manifest from "../../package.json" with { type: "json" };
import { createTerminal } from "../create-terminal.js";
import type { OutputRange, Result } from "../result.js";
import type { Terminal } from "../terminal.js";
import {
  decode,
  encode,
  type FarMethods,
  HEARTBEAT_MS,
  type Hello,
  type Notices,
  PROTOCOL,
  readMessages,
} from "./protocol.js";

/** A result's output is condensed at once, if at all. */
const MAX_RANGES = 256;
/** The end of a command's `&` jobs is no event, so the list is looked at. */
const LIST_POLL_MS = 100;

/** Serves one terminal until the link ends, and then ends its commands. Says whether a host spoke. */
export async function serveTerminal(input: Readable, output: Writable): Promise<boolean> {
  let terminal: Terminal | undefined;
  let hasSpoken = false;
  let sentList = "";
  const methods: Pick<FarMethods, "open"> = {
    open(options, variables) {
      hasSpoken = true;
      const env = Object.fromEntries(variables.map(([name, value]) => [name, value ?? undefined]));
      terminal = createTerminal({ ...options, env });
      Object.assign(methods, methodsOf(terminal, host));
    },
  };
  const host = createBirpc<Notices, object>(methods, {
    eventNames: ["emit", "list", "heartbeat"],
    on: (receive) => readMessages(input, receive),
    deserialize: decode,
    post(message) {
      // The list goes first, so that the host's is never older than a result or an event.
      sendList();
      output.write(encode(message));
    },
  });
  function sendList(): void {
    const list = terminal?.list() ?? [];
    const before = sentList;
    sentList = list.map(({ id, status }) => id + status).join();
    if (sentList !== before) void host.list(list);
  }

  const params = { protocol: PROTOCOL, version: manifest.version };
  output.write(encode({ method: "hello", params } satisfies Hello));
  // Writing is also how a link that has died in silence comes to be noticed here.
  const timers = [setInterval(host.heartbeat, HEARTBEAT_MS), setInterval(sendList, LIST_POLL_MS)];
  await new Promise((resolve) => {
    input.on("end", resolve).on("error", resolve);
    output.on("error", resolve);
  });
  timers.forEach(clearInterval);
  await terminal?.close();
  return hasSpoken;
}

function methodsOf(
  terminal: Terminal,
  host: BirpcReturn<Notices, object>,
): Omit<FarMethods, "open"> {
  const underWay = new Map<number, AbortController>();
  const ranges = new Map<number, OutputRange | undefined>();
  let stopForwarding: (() => void) | undefined;
  terminal.on("exit", (event) => host.emit("exit", event));

  return {
    ...terminal.files,
    async getResult({ number, name, args, options, isAborted }) {
      const controller = new AbortController();
      if (isAborted) controller.abort();
      underWay.set(number, controller);
      const act = terminal[name] as (...args: unknown[]) => Promise<Result>;
      const acting = act(...args, { ...options, signal: controller.signal });
      const result = await acting.finally(() => underWay.delete(number));
      ranges.set(number, result.range);
      const [oldest = number] = ranges.keys();
      if (ranges.size > MAX_RANGES) ranges.delete(oldest);
      return { result, screen: result.range?.screen };
    },
    abort: (call) => underWay.get(call)?.abort(),
    condense: async (call, options) => ranges.get(call)?.condense(options),
    forwardOutput(isWanted) {
      stopForwarding?.();
      if (isWanted) stopForwarding = terminal.on("output", (event) => host.emit("output", event));
    },
    close: terminal.close,
  };
}

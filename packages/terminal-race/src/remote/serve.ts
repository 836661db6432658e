import type { Readable, Writable } from "node:stream";
import { createJSONRPCErrorResponse, createJSONRPCNotification, JSONRPCServer } from "json-rpc-2.0";
import manifest from "../../package.json" with { type: "json" };
import { createTerminal } from "../create-terminal.js";
import type { OutputRange, Result } from "../result.js";
import type { Terminal } from "../terminal.js";
import {
  type CallTicket,
  encode,
  HEARTBEAT_MS,
  type Methods,
  type Notices,
  PROTOCOL,
  readMessages,
  type SentResult,
} from "./protocol.js";

/** A result's output is condensed at once, if at all. */
const MAX_RANGES = 256;
/** The end of a command's `&` jobs is no event, so the list is looked at. */
const LIST_POLL_MS = 100;

/** Serves one terminal until the link ends, and then ends its commands. Says whether a host spoke. */
export async function serveTerminal(input: Readable, output: Writable): Promise<boolean> {
  let terminal: Terminal | undefined;
  let sentList = "[]";
  const write = (message: unknown) => void output.write(encode(message));
  const sendList = () => {
    const list = terminal?.list() ?? [];
    const state = JSON.stringify(list.map(({ id, status }) => id + status));
    if (state !== sentList) write(createJSONRPCNotification("list", list));
    sentList = state;
  };
  /** The list goes first, so that the host's is never older than a result or an event. */
  const send = (message: unknown) => {
    sendList();
    write(message);
  };
  const notify: Notify = (name, notice) => send(createJSONRPCNotification(name, notice));

  const server = new JSONRPCServer({ errorListener: () => {} });
  server.mapErrorToJSONRPCErrorResponse = (id, { message, code, path }) =>
    createJSONRPCErrorResponse(id, 0, message, { code, path });
  const addMethods = (methods: Partial<Methods>) => {
    for (const [name, method] of Object.entries(methods)) {
      server.addMethod(name, (args) => Reflect.apply(method, undefined, args));
    }
  };
  addMethods({
    open(options, variables) {
      const env = Object.fromEntries(variables.map(([name, value]) => [name, value ?? undefined]));
      terminal = createTerminal({ ...options, env });
      addMethods(methodsOf(terminal, notify));
    },
  });

  let hasSpoken = false;
  readMessages(input, async (json) => {
    hasSpoken = true;
    const response = await server.receiveJSON(json);
    if (response) send(response);
  });
  notify("hello", { protocol: PROTOCOL, version: manifest.version });
  const timers = [
    // Writing is also how a link that has died in silence comes to be noticed here.
    setInterval(notify, HEARTBEAT_MS, "heartbeat", {}),
    setInterval(sendList, LIST_POLL_MS),
  ];
  await new Promise((resolve) => {
    input.on("end", resolve).on("error", resolve);
    output.on("error", resolve);
  });
  timers.forEach(clearInterval);
  await terminal?.close();
  return hasSpoken;
}

type Notify = <Name extends keyof Notices>(name: Name, notice: Notices[Name]) => void;

function methodsOf(terminal: Terminal, notify: Notify): Omit<Methods, "open"> {
  const underWay = new Map<number, AbortController>();
  const ranges = new Map<number, OutputRange | undefined>();
  let stopForwarding: (() => void) | undefined;
  terminal.on("exit", (event) => notify("exit", event));

  async function answer(
    { number, isAborted }: CallTicket,
    act: (signal: AbortSignal) => Promise<Result>,
  ): Promise<SentResult> {
    const controller = new AbortController();
    if (isAborted) controller.abort();
    underWay.set(number, controller);
    const result = await act(controller.signal).finally(() => underWay.delete(number));
    ranges.set(number, result.range);
    const [oldest = number] = ranges.keys();
    if (ranges.size > MAX_RANGES) ranges.delete(oldest);
    return { result, screen: result.range?.screen };
  }

  return {
    run: (call, command, options) =>
      answer(call, (signal) => terminal.run(command, { ...options, signal })),
    read(call, id, { until: sent, ...options }) {
      const until = typeof sent === "object" ? new RegExp(sent.source, sent.flags) : sent;
      return answer(call, (signal) => terminal.read(id, { ...options, until, signal }));
    },
    send: (call, id, input, options) =>
      answer(call, (signal) => terminal.send(id, input, { ...options, signal })),
    kill: (call, id) => answer(call, () => terminal.kill(id)),
    abort: (call) => underWay.get(call)?.abort(),
    condense: async (call, options) => ranges.get(call)?.condense(options),
    forwardOutput(isWanted) {
      stopForwarding?.();
      if (isWanted) stopForwarding = terminal.on("output", (event) => notify("output", event));
    },
    locate: terminal.files.locate,
    readFile: terminal.files.read,
    writeFile: terminal.files.write,
    close: terminal.close,
  };
}

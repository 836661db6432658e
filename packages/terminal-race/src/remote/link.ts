import { createBirpc } from "birpc";
import manifest from "../../package.json" with { type: "json" };
import { closedError, TerminalError } from "../errors.js";
import { LinkProcess, type LinkProcessOptions } from "./link-process.js";
import { decode, type FarMethods, type Hello, type Notices, PROTOCOL } from "./protocol.js";

const HOW_TO_CONNECT =
  "It must run elbowroom-terminal, from @elbowroom/terminal-race, and ask no question.";

/** Calls the far side. Once the link has ended, every call fails at once with the same error. */
export interface TerminalLink {
  call<Name extends keyof FarMethods>(
    name: Name,
    ...args: Parameters<FarMethods[Name]>
  ): Promise<Awaited<ReturnType<FarMethods[Name]>>>;
  close(): Promise<void>;
}

/** `opening` has the arguments of `open`, which comes before any other call. */
export function openLink(
  options: LinkProcessOptions,
  opening: Parameters<FarMethods["open"]>,
  handlers: Notices & { onEnd(): void },
): TerminalLink {
  let receive: (message: unknown) => unknown;
  let greet: (hello: Hello | undefined) => void;
  let hasBeenOpen = false;
  let failure: TerminalError | undefined;
  let closing: Promise<void> | undefined;
  let callsUnderWay = 0;

  const far = createBirpc<Record<string, (...args: unknown[]) => unknown>, Notices>(handlers, {
    timeout: -1,
    post: (message) => linkProcess.send(message),
    on(listener) {
      receive = listener;
    },
  });
  const linkProcess = new LinkProcess(options, {
    async onMessage(json, isFirst) {
      try {
        await (isFirst ? greet(decode(json) as Hello) : receive(decode(json)));
      } catch {
        linkProcess.end("garbled a message. Nothing else may write to the far side's output");
      }
    },
    onEnd(why) {
      failure ??= closing ? closedError() : linkError(why, hasBeenOpen);
      greet(undefined);
      far.$rejectPendingCalls(({ reject }) => reject(failure));
      handlers.onEnd();
    },
  });
  const request = (name: string, args: unknown[]) =>
    failure ? Promise.reject(failure) : far.$call(name, ...args);

  // Nothing is sent before the hello, since a login script may read the input.
  const opened = new Promise<Hello | undefined>((resolve) => {
    greet = resolve;
  }).then(async (hello) => {
    if (hello?.params?.protocol !== PROTOCOL) failure ??= versionError(hello?.params);
    await request("open", opening);
    hasBeenOpen = true;
  });
  opened.catch(() => linkProcess.hangUp());

  /** An idle terminal does not hold Node open. */
  async function holdingNodeOpen<Value>(act: () => Promise<Value>): Promise<Value> {
    linkProcess.holdNodeOpen(++callsUnderWay > 0);
    return act().finally(() => linkProcess.holdNodeOpen(--callsUnderWay > 0));
  }

  return {
    async call(name, ...args) {
      if (closing) throw closedError();
      return holdingNodeOpen(() => opened.then(() => request(name, args))) as never;
    },
    close() {
      closing ??= holdingNodeOpen(async () => {
        if (hasBeenOpen) await opened.then(() => request("close", [])).catch(() => {});
        linkProcess.hangUp();
        await linkProcess.gone;
      });
      return closing;
    },
  };
}

function linkError(why: string, hasBeenOpen: boolean): TerminalError {
  return hasBeenOpen
    ? new TerminalError("CONNECTION_LOST", `The link to the terminal is lost. ${why}`)
    : new TerminalError(
        "CONNECTION_FAILED",
        `Could not reach the terminal. ${why}\n${HOW_TO_CONNECT}`,
      );
}

function versionError(far: Hello["params"] | undefined): TerminalError {
  return new TerminalError(
    "CONNECTION_FAILED",
    `The far side has elbowroom-terminal ${far?.version} (protocol ${far?.protocol}), and this side ${manifest.version} (protocol ${PROTOCOL}). Install the same version on both.`,
  );
}

import { JSONRPCClient, JSONRPCErrorException } from "json-rpc-2.0";
import manifest from "../../package.json" with { type: "json" };
import { closedError, TerminalError } from "../errors.js";
import { Carrier } from "./carrier.js";
import { type Methods, type Notices, PROTOCOL } from "./protocol.js";

const HOW_TO_CONNECT =
  "It must run elbowroom-terminal, from @elbowroom/terminal-race, and ask no question.";

type NoticeHandlers = { [Name in "output" | "exit" | "list"]: (notice: Notices[Name]) => void };

interface LinkParts {
  command: string[];
  env: NodeJS.ProcessEnv;
  timeoutMs: number;
  /** The arguments of `open`, which comes before any other call. */
  opening: Parameters<Methods["open"]>;
  handlers: NoticeHandlers;
  onEnd(): void;
}

/** Calls the far side. Once the link has ended, every call fails at once with the same error. */
export class Link {
  readonly #carrier: Carrier;
  readonly #client = new JSONRPCClient((request) => this.#carrier.send(request));
  readonly #handlers: NoticeHandlers;
  readonly #opened: Promise<unknown>;
  #settleHello = () => {};
  #hasBeenOpen = false;
  #failure: TerminalError | undefined;
  #closing: Promise<void> | undefined;
  #callsUnderWay = 0;

  constructor({ opening, handlers, onEnd, ...carrier }: LinkParts) {
    this.#handlers = handlers;
    this.#carrier = new Carrier({
      ...carrier,
      onMessage: (json) => this.#receive(json),
      onEnd: (why) => {
        this.#failure ??= this.#describeFailure(why);
        this.#settleHello();
        this.#client.rejectAllPendingRequests(why);
        onEnd();
      },
    });
    // Nothing is sent before the hello, since a login script may read the input.
    this.#opened = new Promise<void>((resolve) => {
      this.#settleHello = resolve;
    }).then(() => this.#request("open", opening));
    this.#opened.then(
      () => {
        this.#hasBeenOpen = true;
      },
      () => this.#carrier.hangUp(),
    );
  }

  async call<Name extends keyof Methods>(
    name: Name,
    ...args: Parameters<Methods[Name]>
  ): Promise<Awaited<ReturnType<Methods[Name]>>> {
    if (this.#closing) throw closedError();
    this.#countCalls(1);
    try {
      await this.#opened;
      return (await this.#request(name, args)) as never;
    } finally {
      this.#countCalls(-1);
    }
  }

  close(): Promise<void> {
    this.#closing ??= (async () => {
      this.#countCalls(1);
      if (this.#hasBeenOpen) await this.call("close").catch(() => {});
      this.#carrier.hangUp();
      await this.#carrier.gone;
    })();
    return this.#closing;
  }

  /** An idle terminal does not hold Node open. */
  #countCalls(change: number): void {
    this.#callsUnderWay += change;
    this.#carrier.holdNodeOpen(this.#callsUnderWay > 0);
  }

  async #request(name: string, args: unknown[]): Promise<unknown> {
    if (this.#failure) throw this.#failure;
    try {
      return (await this.#client.request(name, args)) ?? undefined;
    } catch (error) {
      if (!(error instanceof JSONRPCErrorException && error.data)) throw this.#failure ?? error;
      const { code = "SHELL_FAILED", path } = error.data;
      throw new TerminalError(code, error.message, { path });
    }
  }

  #receive(json: string): void {
    try {
      const message = JSON.parse(json);
      const { method, params } = message;
      if (method === undefined) this.#client.receive(message);
      else if (method === "hello") this.#greet(params);
      else if (Object.hasOwn(this.#handlers, method)) this.#handlers[method as "list"](params);
    } catch {
      this.#carrier.end("garbled a message. Nothing else may write to the far side's output");
    }
  }

  #greet({ protocol, version }: Notices["hello"]): void {
    if (protocol !== PROTOCOL) {
      this.#failure = new TerminalError(
        "CONNECTION_FAILED",
        `The far side has elbowroom-terminal ${version} (protocol ${protocol}), and this side ${manifest.version} (protocol ${PROTOCOL}). Install the same version on both.`,
      );
    }
    this.#settleHello();
  }

  #describeFailure(why: string): TerminalError {
    if (this.#closing) return closedError();
    const space = why.endsWith("\n") ? "" : " ";
    return this.#hasBeenOpen
      ? new TerminalError("CONNECTION_LOST", `The link to the terminal is lost. ${why}`.trimEnd())
      : new TerminalError(
          "CONNECTION_FAILED",
          `Could not reach the terminal. ${why}${space}${HOW_TO_CONNECT}`,
        );
  }
}

import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { encode, HEARTBEAT_MS, readMessages } from "./protocol.js";

/** A first connection may have to start a container, or ask a slow server. */
const START_TIMEOUTS = 3;
/** How long the rest of what a command printed may take to arrive after its end. */
const LAST_WORDS_MS = 100;
/** Time for the far side to end its commands, at the end of its input. */
const LEAVE_MS = 3_000;
const MAX_QUOTED_CHARS = 600;
/** No login prints so much. */
const MAX_BANNER_CHARS = 2 ** 20;

type PipedChild = ChildProcess & Record<"stdin" | "stdout" | "stderr", Socket>;

export interface LinkProcessOptions {
  command: string[];
  env: NodeJS.ProcessEnv;
  timeoutMs: number;
}

interface LinkProcessHandlers {
  onMessage(json: string, isFirst: boolean): void;
  /** Called once. `why` is a sentence about the command. */
  onEnd(why: string): void;
}

/** The process that carries a link's messages, such as ssh. */
export class LinkProcess {
  /** Settles when the process has ended. */
  readonly gone: Promise<void>;
  readonly #child: PipedChild;
  readonly #onEnd: LinkProcessHandlers["onEnd"];
  readonly #silenceCheck: NodeJS.Timeout;
  #printed = "";
  #hasEnded = false;

  constructor(
    { command, env, timeoutMs }: LinkProcessOptions,
    { onMessage, onEnd }: LinkProcessHandlers,
  ) {
    this.#onEnd = onEnd;
    // In a session of its own, Ctrl-C does not reach it, and it cannot stop to ask for a password.
    this.#child = spawn(command[0] ?? "", command.slice(1), { env, detached: true }) as PipedChild;
    const { stdin, stdout, stderr } = this.#child;
    for (const pipe of [stdin, stdout, stderr]) pipe.on("error", () => {});
    this.gone = new Promise((resolve) =>
      this.#child.once("error", () => resolve()).once("exit", () => resolve()),
    );

    let hasAnswered = false;
    let silentMs = 0;
    const keep = (text: string) => {
      this.#printed = (this.#printed + text).slice(-MAX_QUOTED_CHARS);
    };
    const receive = (json: string) => {
      if (!hasAnswered) this.#printed = "";
      onMessage(json, !hasAnswered);
      hasAnswered = true;
    };
    readMessages(stdout, receive, (line) => keep(`${line}\n`));
    stderr.setEncoding("utf8").on("data", keep);
    stdout.on("data", () => {
      if (hasAnswered) silentMs = 0;
      else if (stdout.bytesRead > MAX_BANNER_CHARS) this.end("prints something else");
    });
    // Ticks are counted, so that a host that was busy or asleep does not blame the link.
    this.#silenceCheck = setInterval(() => {
      silentMs += HEARTBEAT_MS;
      const limitMs = timeoutMs * (hasAnswered ? 1 : START_TIMEOUTS);
      if (limitMs > 0 && silentMs > limitMs + HEARTBEAT_MS) {
        this.end(`gave no answer for ${limitMs / 1000} s`);
      }
    }, HEARTBEAT_MS).unref();

    const ended = () => this.end(this.#describeEnd());
    const endSoon = () => void setTimeout(ended, LAST_WORDS_MS);
    this.#child.once("error", ({ message }) => this.end(`could not be started: ${message}`));
    this.#child.once("exit", endSoon).once("close", ended);
    stdout.once("end", endSoon);
    this.holdNodeOpen(false);
  }

  send(message: unknown): void {
    this.#child.stdin.write(encode(message));
  }

  holdNodeOpen(isHeld: boolean): void {
    const { stdin, stdout, stderr } = this.#child;
    // Bun's pipes have neither method.
    for (const handle of [this.#child, stdin, stdout, stderr]) handle[isHeld ? "ref" : "unref"]?.();
  }

  /** Ends the far side's input, at which it leaves. The process is killed if it stays. */
  hangUp(): void {
    const { stdin, pid } = this.#child;
    if (stdin.writableEnded || pid === undefined) return;
    stdin.end();
    const timer = setTimeout(() => {
      try {
        process.kill(-pid, "SIGKILL");
      } catch {
        // It is another user's, as under sudo. Its pipes are closed all the same.
        this.end("did not end");
      }
    }, LEAVE_MS);
    void this.gone.then(() => clearTimeout(timer));
  }

  /** Gives the link up. */
  end(what: string): void {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    clearInterval(this.#silenceCheck);
    this.hangUp();
    const { stdin, stdout, stderr } = this.#child;
    for (const pipe of [stdin, stdout, stderr]) pipe.destroy();
    const printed = this.#printed.replace(/(?!\n)\p{Cc}/gu, "").trim();
    this.#onEnd(`Its command ${what}.${printed && ` It printed:\n${printed}`}`);
  }

  #describeEnd(): string {
    const { exitCode, signalCode } = this.#child;
    if (signalCode) return `was ended by ${signalCode}`;
    return exitCode === null ? "closed its output" : `ended with code ${exitCode}`;
  }
}

import { execFile } from "node:child_process";
import { closeSync, constants, openSync, readSync, writeSync } from "node:fs";
import { ReadStream } from "node:tty";
import { COLUMNS, ROWS, SYSTEM_PATH } from "../defaults.js";
import { TerminalError } from "../errors.js";
import type { Tty, TtyMode } from "../execution.js";
import { nativePty } from "./native-pty.js";

/** Children inherit these descriptors unless `spawn` is told to cover them. */
export const openMasters = new Set<number>();

/** More than a kernel buffers, so a drain that stops here has all that was written before it. */
const MAX_DRAIN_BYTES = 2 ** 18;
const RETRY_WRITE_MS = 10;
const OPEN_FLAGS = constants.O_RDWR | constants.O_NOCTTY | constants.O_NONBLOCK;
const scratch = Buffer.allocUnsafe(2 ** 16);

/** A pseudo-terminal. Both ends stay open here, so no exit can lose output. */
export class Pty implements Tty {
  readonly path: string;
  readonly slave: number;
  /** The buffer is only valid during the call. */
  onData: ((bytes: Buffer) => void) | undefined;
  readonly #master: number;
  readonly #stream: ReadStream;
  #unwritten = Buffer.alloc(0);
  #retry: NodeJS.Timeout | undefined;
  #closed = false;

  constructor() {
    const { master, slave, path } = openPair();
    this.path = path;
    this.slave = slave;
    this.#master = master;
    openMasters.add(master);
    const callback = (size: number) => this.onData?.(scratch.subarray(0, size));
    const onread = { buffer: scratch, callback };
    this.#stream = new ReadStream(master, { onread } as object);
    this.#stream.on("error", () => {}).resume();
    this.#stream.unref();
  }

  get unwrittenBytes(): number {
    return this.#unwritten.length;
  }

  get closed(): boolean {
    return this.#closed || this.#stream.destroyed;
  }

  drain(): void {
    const chunks: Buffer[] = [];
    for (let total = 0; total < MAX_DRAIN_BYTES && !this.closed; ) {
      const size = readNow(this.#master);
      if (size === 0) break;
      total += size;
      chunks.push(Buffer.from(scratch.subarray(0, size)));
    }
    // As one, so that the reader sees how much there is to do in this turn of the event loop.
    if (chunks.length > 0) this.onData?.(Buffer.concat(chunks));
  }

  setPaused(isPaused: boolean): void {
    if (this.closed) return;
    if (isPaused) this.#stream.pause();
    else this.#stream.resume();
  }

  /** Types `text`. What the kernel has no room for follows as the program reads. */
  write(text: string): void {
    this.#unwritten = Buffer.concat([this.#unwritten, Buffer.from(text)]);
    this.#flush();
  }

  async readMode(): Promise<TtyMode> {
    // By path: handing the descriptor to a child would make it block for this process too.
    const args = [process.platform === "linux" ? "-F" : "-f", this.path, "-a"];
    const env = { PATH: `${SYSTEM_PATH}:${process.env.PATH}`, LC_ALL: "C" };
    const flags = await new Promise<string[]>((resolve) => {
      execFile("stty", args, { env, timeout: 10_000 }, (_, text) => resolve(text.split(/\s+/)));
    });
    return { echo: !flags.includes("-echo"), lines: !flags.includes("-icanon") };
  }

  discardUnwritten(): void {
    clearTimeout(this.#retry);
    this.#unwritten = Buffer.alloc(0);
  }

  /**
   * Readies an unused terminal for another command, or says that it cannot be. It types a line and
   * checks the echo, which shows unread input, stopped output and the modes that matter most.
   */
  reset(): boolean {
    if (this.closed) return false;
    const typedLine = () => scratch.toString("latin1", 0, readNow(this.slave));
    const echo = () => scratch.toString("latin1", 0, readNow(this.#master));
    try {
      // The next command opens it anew, which a lock or a changed permission would prevent.
      closeSync(openSync(this.path, OPEN_FLAGS));
      nativePty().resize(this.#master, COLUMNS, ROWS, 0, 0);
      writeSync(this.#master, "x\x7f\r");
      return typedLine() === "\n" && echo() === "x\b \b\r\n";
    } catch {
      return false;
    }
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.discardUnwritten();
    openMasters.delete(this.#master);
    this.#stream.destroy();
    closeSync(this.slave);
  }

  #flush(): void {
    clearTimeout(this.#retry);
    try {
      while (this.#unwritten.length > 0 && !this.closed) {
        this.#unwritten = this.#unwritten.subarray(writeSync(this.#master, this.#unwritten));
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") this.discardUnwritten();
      else this.#retry = setTimeout(() => this.#flush(), RETRY_WRITE_MS).unref();
    }
  }
}

function openPair(): { master: number; slave: number; path: string } {
  let pair: { master: number; slave: number; pty: string } | undefined;
  try {
    pair = nativePty().open(COLUMNS, ROWS);
    // Opened afresh, because children do not inherit what Node opens.
    const slave = openSync(pair.pty, OPEN_FLAGS);
    return { master: pair.master, slave, path: pair.pty };
  } catch (cause) {
    if (pair) closeSync(pair.master);
    const message = "Could not open a pseudo-terminal. The system may have none left.";
    throw new TerminalError("SHELL_FAILED", message, { cause });
  } finally {
    if (pair) closeSync(pair.slave);
  }
}

function readNow(fd: number): number {
  // An empty terminal throws EAGAIN on every command, and its stack would be the main cost.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return readSync(fd, scratch);
  } catch {
    return 0;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

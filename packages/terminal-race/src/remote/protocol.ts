// JSON-RPC, a message to a line. The host calls the methods, and the far side sends the notices.
import type { Readable } from "node:stream";
import type { TerminalFiles } from "../files/files.js";
import type { TerminalEvents } from "../listeners.js";
import type { OutputRange, Result } from "../result.js";
import type { TerminalOptions } from "../settings.js";
import type { CommandInfo, ReadOptions, RunOptions, SendOptions } from "../terminal.js";

/** Raised with any change to what follows that the other side would misread. `hello` never changes. */
export const PROTOCOL = 1;
export const HEARTBEAT_MS = 500;

/** Sets messages apart from whatever a login prints. */
const MARK = "@elbowroom-terminal ";

/** Names a call, so that it can be aborted and its output condensed. */
export interface CallTicket {
  number: number;
  isAborted: boolean;
}

export interface SentResult {
  result: Result;
  screen: OutputRange["screen"];
}

export type SentPattern = string | { source: string; flags: string };

export interface Methods extends Pick<TerminalFiles, "locate"> {
  /** JSON has no `undefined`, so a variable to withhold comes as `null`. */
  open(options: Omit<TerminalOptions, "env">, env: [string, string | null][]): void;
  run(call: CallTicket, command: string, options: RunOptions): Promise<SentResult>;
  read(
    call: CallTicket,
    id: string,
    options: Omit<ReadOptions, "until"> & { until?: SentPattern },
  ): Promise<SentResult>;
  send(call: CallTicket, id: string, input: string, options: SendOptions): Promise<SentResult>;
  kill(call: CallTicket, id: string): Promise<SentResult>;
  abort(call: number): void;
  condense(
    call: number,
    options: Parameters<OutputRange["condense"]>[0],
  ): ReturnType<OutputRange["condense"]>;
  /** Output crosses only while someone listens. */
  forwardOutput(isWanted: boolean): void;
  readFile: TerminalFiles["read"];
  writeFile: TerminalFiles["write"];
  close(): Promise<void>;
}

export interface Notices extends TerminalEvents {
  hello: { protocol: number; version: string };
  heartbeat: object;
  list: CommandInfo[];
}

export function encode(message: unknown): string {
  const finite = (_: string, value: unknown) => (value === Infinity ? Number.MAX_VALUE : value);
  return `${MARK}${JSON.stringify(message, finite)}\n`;
}

/** Gives `onMessage` the JSON of each message, and `onNoise` every other line. */
export function readMessages(
  input: Readable,
  onMessage: (json: string) => void,
  onNoise?: (line: string) => void,
): void {
  // Not readline, which in newer Nodes also ends a line at the U+2028 that JSON leaves as it is.
  let line = "";
  input.setEncoding("utf8").on("data", (text: string) => {
    const pieces = text.split("\n");
    const rest = pieces.pop() ?? "";
    for (const piece of pieces) {
      const whole = line + piece;
      line = "";
      const at = whole.indexOf(MARK);
      if (at >= 0) onMessage(whole.slice(at + MARK.length));
      else onNoise?.(whole);
    }
    line += rest;
  });
}

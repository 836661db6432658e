// A message to a line, in JSON. After the far side's hello, the messages are birpc's.
import type { Readable } from "node:stream";
import { types } from "node:util";
import { TerminalError } from "../errors.js";
import type { TerminalFiles } from "../files/files.js";
import type { TerminalEvents } from "../listeners.js";
import type { OutputRange, Result } from "../result.js";
import type { TerminalOptions } from "../settings.js";
import type { CommandInfo } from "../terminal.js";

/** Raised with any change to what follows that the other side would misread. */
export const PROTOCOL = 2;
export const HEARTBEAT_MS = 500;

/** Sets messages apart from whatever a login prints. */
const MARK = "@elbowroom-terminal ";

/** Its shape never changes, so that any two versions can tell that they differ. */
export interface Hello {
  method: "hello";
  params: { protocol: number; version: string };
}

/** A call that gives a result. By its number it can be aborted, and its output condensed. */
export interface ResultCall {
  number: number;
  name: "run" | "read" | "send" | "kill";
  args: unknown[];
  options: object;
  isAborted: boolean;
}

/** What the host calls. */
export interface FarMethods extends TerminalFiles {
  /** JSON has no `undefined`, so a variable to withhold arrives as `null`. */
  open(options: TerminalOptions, env: [string, string | null | undefined][]): void;
  getResult(call: ResultCall): Promise<{ result: Result; screen: OutputRange["screen"] }>;
  abort(call: number): void;
  condense(call: number, options: object): ReturnType<OutputRange["condense"]>;
  /** Output crosses only while someone listens. */
  forwardOutput(isWanted: boolean): void;
  close(): Promise<void>;
}

/** What the far side sends unasked. */
export interface Notices {
  emit<Name extends keyof TerminalEvents>(name: Name, event: TerminalEvents[Name]): void;
  list(commands: CommandInfo[]): void;
  heartbeat(): void;
}

export function encode(message: unknown): string {
  const json = JSON.stringify(message, (_, value) => {
    if (types.isRegExp(value)) return { $regExp: [value.source, value.flags] };
    if (value instanceof Error) return { $error: { ...value, message: value.message } };
    return value === Number.POSITIVE_INFINITY ? Number.MAX_VALUE : value;
  });
  return `${MARK}${json}\n`;
}

export function decode(json: string): unknown {
  return JSON.parse(json, (_, value) => {
    if (value?.$regExp) return new RegExp(value.$regExp[0], value.$regExp[1]);
    if (!value?.$error) return value;
    const { code, message, path } = value.$error;
    return new TerminalError(code ?? "SHELL_FAILED", message, { path });
  });
}

/** Gives `onMessage` the JSON of each message, and `onNoise` every other line. */
export function readMessages(
  input: Readable,
  onMessage: (json: string) => void,
  onNoise?: (line: string) => void,
): void {
  // Not readline, which in newer Nodes also ends a line at the U+2028 that JSON leaves as it is.
  let unfinished = "";
  input.setEncoding("utf8").on("data", (text: string) => {
    const lines = text.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      const at = line.indexOf(MARK);
      if (at >= 0) onMessage(line.slice(at + MARK.length));
      else onNoise?.(line);
    }
  });
}

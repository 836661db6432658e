import {
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
} from "node:fs";
import { attempt } from "../attempt.js";

/** A process, as /proc or ps shows it. */
export interface ProcessInfo {
  pid: number;
  parent: number;
  group: number;
  /** The process group that the process's terminal takes input for. */
  foregroundGroup: number;
  /** `R` running, `S` asleep, `Z` ended but not yet collected, and so on. */
  state: string;
  /** With the pid, this tells a process from a later one that got the same pid. */
  started: string;
  /** One or the other tells its session, by what the system gives. */
  session?: number | undefined;
  ttyPaths?: string[];
  /** Whether its environment has this `NAME=value`. */
  hasVariable(pair: string): boolean;
}

const scratch = Buffer.allocUnsafe(1024);

/** Whether there is a Linux /proc that numbers processes as this process does. */
export function hasProc(): boolean {
  return process.platform === "linux" && readLink("self") === String(process.pid);
}

// Any process may end, or be another user's, so every read here may give nothing.

export function readProc(path: string): string | undefined {
  return attempt(() => readFileSync(`/proc/${path}`, "latin1"));
}

export function readLink(path: string): string | undefined {
  return attempt(() => readlinkSync(`/proc/${path}`));
}

export function readBytes(path: string, into: Buffer, position: bigint | null): Buffer | undefined {
  return attempt(() => {
    const fd = openSync(`/proc/${path}`, "r");
    try {
      return into.subarray(0, readSync(fd, into, 0, into.length, position));
    } finally {
      closeSync(fd);
    }
  });
}

/** The numbered entries of a folder: processes, threads or descriptors. */
export function listNumbers(path: string): number[] {
  const names = attempt(() => readdirSync(`/proc/${path}`)) ?? [];
  return names.map(Number).filter(Number.isInteger);
}

export function readStat(pid: number): ProcessInfo | undefined {
  const text =
    existsSync(`/proc/${pid}`) && readBytes(`${pid}/stat`, scratch, null)?.toString("latin1");
  if (!text) return undefined;
  // The program's name comes first, in brackets, and may hold anything.
  const fields = text.slice(text.lastIndexOf(")") + 2).split(" ");
  return {
    pid,
    state: fields[0] ?? "",
    parent: Number(fields[1]),
    group: Number(fields[2]),
    session: Number(fields[3]),
    foregroundGroup: Number(fields[5]),
    started: fields[19] ?? "",
    hasVariable: (pair) => readProc(`${pid}/environ`)?.includes(`${pair}\0`) ?? false,
  };
}

/** The pid that the kernel gave out last. */
export function lastPid(): number {
  return Number(readBytes("loadavg", scratch, null)?.toString("latin1").split(" ")[4]);
}

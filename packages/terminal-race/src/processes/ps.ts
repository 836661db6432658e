import { execFile } from "node:child_process";
import { SYSTEM_PATH } from "../defaults.js";
import type { ProcessInfo } from "./proc.js";

export interface PsRow extends ProcessInfo {
  /** Only Linux gives a true one. */
  session: number;
  tty: string;
  /** The command line, followed by the environment where the system shows it. */
  command: string;
}

/** Spelled so that the ps of macOS, the BSDs and Linux all take it. */
export const PS_ARGUMENTS = [
  "axeww",
  ..."pid ppid pgid sess tpgid stat tty lstart command"
    .split(" ")
    .flatMap((column) => ["-o", `${column}=`]),
];

const ROW =
  /^\s*(\d+)\s+(\d+)\s+(\d+)\s+(\S+)\s+(-?\d+)\s+(\S)\S*\s+(\S+)\s+((?:\S+\s+){5})(.*)$/gm;

/** Every process, or `undefined` where there is no such ps. */
export function listWithPs(): Promise<PsRow[] | undefined> {
  const options = { env: { PATH: SYSTEM_PATH, LC_ALL: "C" }, maxBuffer: 2 ** 28, timeout: 20_000 };
  return new Promise((resolve) => {
    execFile("ps", PS_ARGUMENTS, options, (error, text) => {
      resolve(error ? undefined : Array.from(text.matchAll(ROW), toRow));
    });
  });
}

function toRow(match: string[]): PsRow {
  const [
    ,
    pid,
    parent,
    group,
    session,
    foregroundGroup,
    state = "",
    tty = "",
    started = "",
    command = "",
  ] = match;
  return {
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    session: Number(session),
    foregroundGroup: Number(foregroundGroup),
    state,
    tty,
    started,
    command,
  };
}

import { execFile } from "node:child_process";
import { SYSTEM_PATH } from "../defaults.js";
import type { ProcessInfo } from "./proc.js";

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
export function listWithPs(): Promise<ProcessInfo[] | undefined> {
  const options = { env: { PATH: SYSTEM_PATH, LC_ALL: "C" }, maxBuffer: 2 ** 28, timeout: 20_000 };
  return new Promise((resolve) => {
    execFile("ps", PS_ARGUMENTS, options, (error, text) => {
      resolve(error ? undefined : Array.from(text.matchAll(ROW), toProcess));
    });
  });
}

function toProcess(row: string[]): ProcessInfo {
  const [pid = 0, parent = 0, group = 0, session, foregroundGroup = 0] = row
    .slice(1, 6)
    .map(Number);
  const [state = "", tty, started = "", command = ""] = row.slice(6);
  // Only Linux gives a true session, and there a terminal's name proves nothing: every container
  // has a pts/0 of its own.
  const place =
    process.platform === "linux" ? { session } : { ttyPaths: [`/dev/${tty}`, `/dev/tty${tty}`] };
  // The environment follows the command line, where the system shows it.
  const hasVariable = (pair: string) => command.includes(` ${pair}`);
  return { pid, parent, group, foregroundGroup, state, started, hasVariable, ...place };
}

import { execFile } from "node:child_process";
import { SYSTEM_PATH } from "../shell/locate.js";
import type { Pty } from "../shell/pty.js";

/** How a program has set its terminal up. */
export interface TtyMode {
  echo: boolean;
  /** Input arrives a line at a time, not a key at a time. */
  lines: boolean;
}

export async function readTtyMode(pty: Pty): Promise<TtyMode> {
  // By path: handing the descriptor to a child would make it block for this process too.
  const args = [process.platform === "linux" ? "-F" : "-f", pty.path, "-a"];
  const options = {
    env: { PATH: `${SYSTEM_PATH}:${process.env.PATH}`, LC_ALL: "C" },
    timeout: 10_000,
  };
  const text = await new Promise<string>((resolve) => {
    execFile("stty", args, options, (_error, stdout) => resolve(stdout));
  });
  const flags = text.split(/\s+/);
  return { echo: !flags.includes("-echo"), lines: !flags.includes("-icanon") };
}

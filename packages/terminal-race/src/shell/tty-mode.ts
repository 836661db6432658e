import { execFile } from "node:child_process";
import { SYSTEM_PATH } from "../defaults.js";
import type { TtyMode } from "../execution.js";

export async function readTtyMode(path: string): Promise<TtyMode> {
  // By path: handing the descriptor to a child would make it block for this process too.
  const args = [process.platform === "linux" ? "-F" : "-f", path, "-a"];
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

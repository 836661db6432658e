import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Runs a script of this folder as another process, on the packages' source, until the test ends. */
export async function startChild(script, ...args) {
  const env = { ...process.env, TSX_TSCONFIG_PATH: pathOf("../../../../tsconfig.json") };
  const child = fork(pathOf(script), args, { execArgv: ["--import", "tsx"], env });
  onTestFinished(() => child.kill("SIGKILL"));
  await once(child, "message");
  return child;
}

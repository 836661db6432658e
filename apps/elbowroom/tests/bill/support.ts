import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "../support/recordings.js";
import { runHere } from "../support/run-here.js";

/** Gives a maker of home folders, each holding the given files and a `bill` that sees no other. */
export function scratchHomes() {
  const { folder } = scratchFolder();
  return (files = {}) => {
    const home = mkdtempSync(join(folder, "home-"));
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(home, name)), { recursive: true });
      writeFileSync(join(home, name), content);
    }
    const run = (args, { env, input } = {}) =>
      runHere(["bill", ...args], { cwd: home, env: { HOME: home, TZ: "UTC", ...env }, input });
    const json = async (args, options) => {
      const { stdout, ...rest } = await run([...args, "--json"], options);
      return { ...rest, ...JSON.parse(stdout || "{}") };
    };
    return { home, run, json };
  };
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";
import { CLI } from "../support/run-cli.js";
import { agents } from "./agents.js";
import { folderOf } from "./install.mjs";
import { STEP_SCRIPT } from "./scripted-job.js";

export const isChosen = (name) => process.env.AGENTS?.split(",").includes(name);

/** A new home and project for one real agent, with nothing of this machine's environment. */
export function workplace(name, upstream, stepScript = STEP_SCRIPT) {
  if (Object.keys(networkInterfaces()).some((one) => one !== "lo")) {
    throw new Error("Real agents run only where there is no network: use `npm run test:clients`.");
  }
  const agent = agents[name];
  const folder = mkdtempSync(join(tmpdir(), `${name}-`));
  onTestFinished(async ({ task }) => {
    if (task.result?.state === "fail" || process.env.KEEP)
      console.error(`Its files are in ${folder}`);
    // An agent whose terminal was closed still writes to its home for a moment.
    else await vi.waitFor(() => rmSync(folder, { recursive: true, force: true }), 10_000);
  });
  const home = join(folder, "home");
  const cwd = join(folder, "project");
  const write = (path, content) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  };
  write(join(cwd, "step.sh"), stepScript);
  mkdirSync(home);
  const files = agent.files(upstream.url);
  const setFile = (path, content) => {
    files[path] = content;
    write(join(home, path), content);
  };
  for (const [path, content] of Object.entries(files)) setFile(path, content);
  const program = join(folderOf(name), "node_modules/.bin", name);
  const PATH = `${dirname(process.execPath)}:/usr/bin:/bin`;
  const env = { HOME: home, PATH, ...agent.env(upstream.url) };
  const command = (flags, args) =>
    flags ? [process.execPath, CLI, "run", ...flags, "--", program, ...args] : [program, ...args];

  return {
    home,
    cwd,
    env,
    files,
    setFile,
    command,
    /** Runs the agent to its end: under `elbowroom run` with `flags`, or bare if they are null. */
    async run(flags, args) {
      const [file, ...words] = command(flags, args);
      const child = spawn(file, words, { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
      onTestFinished(() => void child.kill());
      const [stdout, stderr, [code]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, "exit"),
      ]);
      return { code, stdout, stderr, closing: stderr.slice(stderr.lastIndexOf("elbowroom: ")) };
    },
    logged(event) {
      const logs = join(home, ".cache/elbowroom/logs");
      return readdirSync(logs)
        .flatMap((log) => readFileSync(join(logs, log), "utf8").trim().split("\n"))
        .map((line) => JSON.parse(line))
        .filter((line) => line.event === event);
    },
    changedSettings: () =>
      Object.keys(files).filter((path) => readFileSync(join(home, path), "utf8") !== files[path]),
    /** The processes that still have this home. */
    leftovers: () =>
      readdirSync("/proc").filter((pid) => environOf(pid).includes(`HOME=${home}\0`)),
  };
}

function environOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/environ`, "latin1");
  } catch {
    return "";
  }
}

// What `elbowroom run` adds before its command starts.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ms, printTable } from "../../../scripts/benchmarks/table.js";
import { median } from "../../../scripts/benchmarks/timing.js";
import { CLI } from "../tests/support/run-cli.js";

const home = mkdtempSync(join(tmpdir(), "start-up-"));
const ECHO = ["/bin/echo", "started"];
const COMMANDS = {
  "The command alone": ECHO,
  "Node, doing nothing else": [process.execPath, "--print", "1"],
  "Under `run`": [process.execPath, CLI, "run", "--upstream", "http://127.0.0.1:9", "--", ...ECHO],
};

async function untilFirstOutput([command, ...args]: string[]): Promise<number> {
  const start = performance.now();
  const child = spawn(command, args, { cwd: home, env: { HOME: home } });
  const closed = once(child, "close");
  await once(child.stdout, "data");
  const elapsed = performance.now() - start;
  await closed;
  return elapsed;
}

const samples = Object.values(COMMANDS).map((): number[] => []);
for (let round = 0; round < 11; round++) {
  for (const [at, command] of Object.values(COMMANDS).entries()) {
    samples[at].push(await untilFirstOutput(command));
  }
}
rmSync(home, { recursive: true });
printTable(
  "Median time until a command's first output",
  ["", "Time"],
  Object.keys(COMMANDS).map((name, at) => [name, ms(median(samples[at]))]),
);

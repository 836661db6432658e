// Usage: tsx bench/run.ts [short | remote | until | flood | load | questions | stalls | idle | tokens]...
import { exec, execFileSync, spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { createTerminal } from "@elbowroom/terminal-race";
import { megabytes, ms, printTable, times } from "../../../scripts/benchmarks/table.js";
import { elapsedMs, median } from "../../../scripts/benchmarks/timing.js";
import { measureIdleJobs, measureStalls, measureUntil } from "./host.js";
import { measureQuestions } from "./questions.js";
import { compareRemote } from "./remote.js";
import { measureTokens } from "./tokens.js";

async function compareShortCommands(): Promise<void> {
  const terminal = createTerminal();
  const rows = [];
  for (const command of ["echo hello", "ls /", "git --version"]) {
    const [ours, peer]: number[][] = [[], []];
    for (let round = 0; round < 300; round++) {
      ours.push(await elapsedMs(() => terminal.run(command)));
      peer.push(await elapsedMs(() => promisify(exec)(command)));
    }
    rows.push([
      `\`${command}\``,
      ms(median(ours)),
      ms(median(peer)),
      times(median(ours) / median(peer)),
    ]);
  }
  await terminal.close();
  printTable("A short command", ["", "terminal.run", "child_process.exec", "Ratio"], rows);
}

function compareFloods(): void {
  const script = fileURLToPath(new URL("flood.ts", import.meta.url));
  const flood = (side: string, command: string) =>
    JSON.parse(`${execFileSync(process.execPath, [...process.execArgv, script, side, command])}`);
  const lines = {
    "Plain lines": "compiling a module of the project, with some more words to fill the line",
    "Coloured lines":
      "\x1b[32mcompiling\x1b[0m a module of the \x1b[1mproject\x1b[0m, with some more words",
  };
  const rows = Object.entries(lines).map(([name, line]) => {
    const command = `yes '${line}' | head -c 100000000`;
    const runs = [0, 1, 2].map(() => ({
      ours: flood("ours", command),
      raw: flood("raw", command),
    }));
    const of = (side: "ours" | "raw", field: string) => median(runs.map((run) => run[side][field]));
    return [
      name,
      ms(of("ours", "time")),
      ms(of("raw", "time")),
      times(of("ours", "time") / of("raw", "time")),
      megabytes(of("ours", "peak")),
      ms(of("ours", "stall")),
    ];
  });
  printTable(
    "100 MB of output",
    ["", "terminal.run", "Raw node-pty", "Ratio", "Peak memory", "Longest stall"],
    rows,
  );
}

async function runUnderLoad(): Promise<void> {
  const children = () =>
    `${execFileSync("ps", ["-A", "-o", "ppid="])}`
      .split("\n")
      .filter((parent) => Number(parent) === process.pid).length;
  const held = () => [readdirSync("/dev/fd").length, children()];
  const burners = Array.from({ length: 2 * availableParallelism() }, () =>
    spawn("sh", ["-c", "while :; do :; done"], { stdio: "ignore" }),
  );
  const runMany = async (count: number) => {
    const terminal = createTerminal();
    const faults = { output: 0, exitCode: 0, hung: 0 };
    for (let n = 0; n < count; n++) {
      const [lines, code] = [1 + ((n * 37) % 3000), n % 256];
      const result = await terminal.run(
        `seq ${lines}; printf end; ${n % 4 ? `(exit ${code})` : `exit ${code}`}`,
      );
      if (result.output !== `${Array.from({ length: lines }, (_, at) => at + 1).join("\n")}\nend`)
        faults.output++;
      if (result.exitCode !== code) faults.exitCode++;
      if (result.reason !== "exit") faults.hung++;
    }
    await terminal.close();
    return Object.values(faults);
  };
  try {
    await runMany(2);
    const before = held();
    const faults = await runMany(1_000);
    const row = [...faults, ...held().map((count, at) => count - before[at])];
    if (row.some((count) => count > 0)) process.exitCode = 1;
    printTable(
      "1,000 short commands, with two busy loops for each core",
      ["Wrong output", "Wrong exit code", "Hung", "Leaked descriptors", "Leaked processes"],
      [row],
    );
  } finally {
    for (const burner of burners) burner.kill();
  }
}

const PARTS = {
  short: compareShortCommands,
  remote: compareRemote,
  until: measureUntil,
  flood: compareFloods,
  load: runUnderLoad,
  questions: measureQuestions,
  stalls: measureStalls,
  idle: measureIdleJobs,
  tokens: measureTokens,
};
const named = process.argv.filter((argument) => argument in PARTS);
for (const [name, part] of Object.entries(PARTS))
  if (named.length === 0 || named.includes(name)) await part();

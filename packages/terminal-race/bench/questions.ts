import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createTerminal, type Terminal } from "@elbowroom/terminal-race";
import { ms, printTable } from "../../../scripts/benchmarks/table.js";
import { median } from "../../../scripts/benchmarks/timing.js";
import { QUIET, VITE, WAITING } from "./programs.js";

const installed = (programs: typeof QUIET) =>
  programs.flatMap(([needs, command]) =>
    spawnSync("sh", ["-c", `command -v ${needs}`]).status === 0 ? command : [],
  );

async function inEmptyFolder<T>(
  useProc: boolean,
  use: (terminal: Terminal) => Promise<T>,
): Promise<T> {
  const cwd = mkdtempSync(join(tmpdir(), "terminal-bench-"));
  const terminal = createTerminal({
    cwd,
    useProc,
    idleSilenceMs: 2_500,
    env: { HOME: cwd, CI: undefined },
  });
  try {
    return await use(terminal);
  } finally {
    await terminal.close();
    rmSync(cwd, { recursive: true, force: true });
  }
}

async function tryEach(commands: string[], useProc: boolean) {
  const results = [];
  for (const command of commands) {
    const result = await inEmptyFolder(useProc, async (terminal) => {
      const start = performance.now();
      const { reason, status, output } = await terminal.run(command);
      if (status === "exited") throw new Error(`${command} ended: ${output}`);
      return { command, asked: reason === "inputNeeded", time: performance.now() - start };
    });
    results.push(result);
  }
  return results;
}

export async function measureQuestions(): Promise<void> {
  const [rows, mistakes] = [[], []];
  for (const useProc of [true, false]) {
    const name = useProc ? "With /proc" : "Without";
    const waiting = await tryEach(installed(WAITING), useProc);
    const quiet = await tryEach(installed(QUIET), useProc);
    const vite = await inEmptyFolder(useProc, async (terminal) =>
      terminal.read((await terminal.run(VITE, { idleSilenceMs: 50 })).id, {
        until: /Local: +http/,
      }),
    );
    const delays = waiting.filter(({ asked }) => asked).map(({ time }) => time);
    const alarms = quiet.filter(({ asked }) => asked);
    rows.push([
      name,
      `${delays.length} of ${waiting.length}`,
      `${alarms.length} of ${quiet.length}`,
      ms(median(delays)),
      ms(Math.max(...delays)),
      vite.reason,
    ]);
    const wrong = [...waiting.filter(({ asked }) => !asked), ...alarms];
    mistakes.push(
      ...wrong.map(
        ({ command, asked }) => `- ${name}, ${asked ? "false alarm" : "missed"}: \`${command}\``,
      ),
    );
  }
  printTable(
    "A question or a silence",
    ["", "Found", "False alarms", "Median, from the start", "Slowest", "Vite"],
    rows,
  );
  console.log(`\n${mistakes.join("\n")}`);
}

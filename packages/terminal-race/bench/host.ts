// What a terminal costs the process that holds it.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { createTerminal, terminalTools } from "@elbowroom/terminal-race";
import { ms, printTable } from "../../../scripts/benchmarks/table.js";

const FULL_SCREEN = "\x1b[?1049h";
const HOSTILE = {
  "Insert 9,999,999 lines": `${FULL_SCREEN}a\x1b[9999999L`,
  "100,000 returns on a long line": "x".repeat(60_000) + "\rx".repeat(100_000),
  "9,000 changes of the whole screen": FULL_SCREEN + "\x1b[99L\x1b[2J\x1b#8".repeat(3_000),
  "300,000 lines, one at a time": "\n\r".repeat(300_000),
};

export async function measureStalls(): Promise<void> {
  const cwd = mkdtempSync(join(tmpdir(), "terminal-bench-"));
  const terminal = createTerminal({ cwd });
  const [run] = terminalTools(terminal);
  const rows = [];
  for (const [name, printed] of Object.entries(HOSTILE)) {
    writeFileSync(join(cwd, "printed"), printed);
    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    await run.execute({ command: "cat printed" });
    await sleep(5);
    delay.disable();
    rows.push([name, ms(delay.max / 1e6)]);
  }
  await terminal.close();
  rmSync(cwd, { recursive: true });
  printTable("Output that is costly to draw", ["", "Longest stall"], rows);
}

export async function measureUntil(): Promise<void> {
  const WAIT_MS = 4_000;
  const rows = [];
  for (const until of [/listening/, /.*listening/, /\d.*listening/, /(0+)+listening/]) {
    const terminal = createTerminal();
    const lines = "while sleep 0.05; do printf '%01500d\\n' 0; done";
    const { id } = await terminal.run(lines, { timeoutMs: 1 });
    const delay = monitorEventLoopDelay({ resolution: 1 });
    const before = process.cpuUsage();
    delay.enable();
    await terminal.read(id, { until, waitMs: WAIT_MS });
    delay.disable();
    const { user, system } = process.cpuUsage(before);
    await terminal.close();
    rows.push([`\`${until.source}\``, ms((user + system) / 1000), ms(delay.max / 1e6)]);
  }
  printTable("A 4 s wait on 1,500-character lines", ["until", "CPU", "Longest stall"], rows);
}

export async function measureIdleJobs(): Promise<void> {
  const WATCH_MS = 10_000;
  const rows = [];
  for (const useProc of [true, false]) {
    const terminal = createTerminal({ useProc });
    for (let job = 0; job < 100; job++) await terminal.run("sleep 600 &");
    const before = process.cpuUsage();
    await sleep(WATCH_MS);
    const { user, system } = process.cpuUsage(before);
    await terminal.close();
    rows.push([
      useProc ? "With /proc" : "Without",
      `${((user + system) / WATCH_MS / 10).toFixed(1)}%`,
    ]);
  }
  printTable("100 idle jobs", ["", "Share of a core"], rows);
}

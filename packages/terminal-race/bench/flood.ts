// Reads 100 MB from one command, in a process of its own, so that the peak memory is its own.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { createTerminal } from "@elbowroom/terminal-race";
import { spawn } from "node-pty";
import { elapsedMs } from "../../../scripts/benchmarks/timing.js";

const [side, command = ""] = process.argv.slice(2);
const delay = monitorEventLoopDelay({ resolution: 1 });
delay.enable();
const time = await elapsedMs(async () => {
  if (side === "raw") {
    const pty = spawn("bash", ["--norc", "-c", command], { cols: 200, rows: 50 });
    pty.onData(() => {});
    return new Promise((resolve) => pty.onExit(resolve));
  }
  const terminal = createTerminal();
  const { reason } = await terminal.run(command);
  await terminal.close();
  if (reason !== "exit") throw new Error(`The command came back with ${reason}.`);
});
console.log(
  JSON.stringify({ time, peak: process.resourceUsage().maxRSS * 1024, stall: delay.max / 1e6 }),
);

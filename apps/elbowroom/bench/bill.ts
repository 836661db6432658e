// How long `bill` takes to show its totals, beside ccusage on the same logs, each from a cold start.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Data, NO_DATA, openData } from "../../../scripts/benchmarks/data.js";
import { megabytes, ms, printTable, times } from "../../../scripts/benchmarks/table.js";
import { median } from "../../../scripts/benchmarks/timing.js";

const ROUNDS = 7;
const LOGS = {
  "cli-review.claude.jsonl": ".claude/projects/work",
  "bridge-viewer.codex.jsonl": ".codex/sessions/2026/04/08",
  "auth-audit.pi.jsonl": ".pi/agent/sessions/work",
};
const pathOf = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const COMMANDS = [
  [pathOf("../node_modules/ccusage/src/cli.js"), "daily", "--offline"],
  [pathOf("../dist/cli.js"), "bill"],
  [pathOf("../dist/cli.js"), "bill", "--by", "day"],
];

/** Fills a home with copies of the logs, as their agents write them, each on a day of its own. */
function fill(home: string, data: Data, copies: number): number {
  let bytes = 0;
  for (const [name, folder] of Object.entries(LOGS)) {
    const text = data
      .lines(`logs/${name}`)
      .map((line) => `${JSON.stringify(line)}\n`)
      .join("");
    mkdirSync(join(home, folder), { recursive: true });
    for (let copy = 0; copy < copies; copy++) {
      const own = text
        .replace(/"(msg_|req_)/g, `"$1${copy}`)
        .replace(/("(?:sessionId|payload":\{"id)":"\w{6})\w\w/g, `$1${10 + copy}`)
        .replace(/("timestamp":"\d{4}-\d\d-)\d\d/g, `$1${String(1 + copy).padStart(2, "0")}`);
      writeFileSync(join(home, folder, `rollout-${copy}.jsonl`), own);
      bytes += own.length;
    }
  }
  return bytes;
}

/** The time until a command shows dollars, and the largest sum that it shows. */
async function timeTotals(command: string[], home: string) {
  const start = performance.now();
  const child = spawn(process.execPath, command, {
    env: { HOME: home },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const closed = once(child, "close");
  let [output, elapsedMs] = ["", 0];
  child.stdout.on("data", (chunk) => {
    output += chunk;
    if (elapsedMs || !output.includes("$")) return;
    elapsedMs = performance.now() - start;
    // Only forecasts are left.
    if (command.at(-1) === "bill") child.kill();
  });
  await closed;
  const sums = [...output.matchAll(/\$([\d,.]+\d)/g)].map(([, usd = ""]) =>
    Number(usd.replaceAll(",", "")),
  );
  return { elapsedMs, usd: Math.max(...sums) };
}

const data = openData(process.argv[2]);
if (!data) console.log(NO_DATA);
else {
  const rows: string[][] = [];
  for (const copies of [1, 28]) {
    const home = mkdtempSync(join(tmpdir(), "elbowroom-"));
    const size = `${3 * copies} logs, ${megabytes(fill(home, data, copies))}`;
    const runs = COMMANDS.map((): { elapsedMs: number; usd: number }[] => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [at, command] of COMMANDS.entries())
        runs[at]?.push(await timeTotals(command, home));
    }
    rmSync(home, { recursive: true });
    const [theirs = 0, ...ours] = runs.map((own) => median(own.map(({ elapsedMs }) => elapsedMs)));
    const sums = runs.map(([first]) => `$${first?.usd.toFixed(2)}`).join(", ");
    rows.push([
      size,
      ms(theirs),
      ...ours.map((time) => `${ms(time)}, ${times(time / theirs)}`),
      sums,
    ]);
  }
  printTable(
    `Time until the totals are shown: the median of ${ROUNDS} runs, taken in turns`,
    ["Logs", "ccusage daily", "bill", "bill --by day", "Their totals"],
    rows,
  );
}

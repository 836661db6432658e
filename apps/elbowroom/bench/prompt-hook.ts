// How long a prompt waits for the hook, from the start of its process to its end, on a 5 MB
// transcript. The control is a process that only reads and parses the same file.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { claudeCodeRecords, makeSteps, toJsonl } from "../tests/support/logs.js";
import { CLI } from "../tests/support/run-cli.js";

const RUNS = 7;
const PARSE =
  'fs.readFileSync(process.argv[1], "utf8").trim().split("\\n").map((l) => JSON.parse(l))';
const BOUNDARY = { type: "system", subtype: "compact_boundary", uuid: "end", parentUuid: "none" };
const SUMMARY = {
  type: "user",
  uuid: "summary",
  parentUuid: "end",
  isCompactSummary: true,
  message: { role: "user", content: "So far, so good." },
};

const folder = mkdtempSync(join(tmpdir(), "prompt-hook-"));
const real = join(process.argv[2] ?? folder, "logs/cli-review.claude.jsonl");
const cases: [string, string, string][] = [
  [
    "Generated, all tool output",
    toJsonl(claudeCodeRecords(makeSteps(460, {}, { lines: 180 }))),
    "What did weighCrate77 return?",
  ],
];
if (existsSync(real))
  cases.push([
    "A real Claude Code log",
    readFileSync(real, "utf8"),
    "Which error did the first failing test print?",
  ]);

console.log(`Prompt hook, median of ${RUNS}, load ${loadavg()[0]?.toFixed(1)}\n`);
console.log(
  "| Transcript | MB | Hook, ms | Only parsing it, ms | Ratio | Quoted |\n| --- | --- | --- | --- | --- | --- |",
);
for (const [name, log, prompt] of cases) {
  const path = join(folder, "log.jsonl");
  // All of it is out of view, which is the most that there can be to search.
  writeFileSync(path, `${log.trimEnd()}\n${toJsonl([BOUNDARY, SUMMARY])}`);
  const runs = Array.from({ length: RUNS }, (_, prompt_id) => {
    const input = { hook_event_name: "UserPromptSubmit", transcript_path: path, prompt, prompt_id };
    return {
      hook: time([join(CLI, "../hook.js")], JSON.stringify(input)),
      parse: time(["-e", PARSE, path]),
    };
  });
  const hookMs = median(runs.map(({ hook }) => hook.ms));
  const parseMs = median(runs.map(({ parse }) => parse.ms));
  const hasQuoted = runs.every(({ hook }) => hook.stdout.includes("look-up"));
  const cells = [
    name,
    (log.length / 1e6).toFixed(1),
    hookMs.toFixed(0),
    parseMs.toFixed(0),
    `${(hookMs / parseMs).toFixed(1)}×`,
    hasQuoted ? "Yes" : "No",
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
rmSync(folder, { recursive: true });

function time(args: string[], input = "") {
  const startedAt = performance.now();
  const { stdout } = spawnSync(process.execPath, args, {
    input,
    encoding: "utf8",
    env: { TMPDIR: folder },
  });
  return { ms: performance.now() - startedAt, stdout };
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

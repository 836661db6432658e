import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GCProfiler, getHeapStatistics } from "node:v8";
import fc from "fast-check";
import { expect, test } from "vitest";
import { onLinux, open, openTools } from "./support/terminal.js";

// Work is the bytes allocated, which a busy machine does not change. Copying a line allocates, and so
// does each row that the emulator makes. A core allocates this much in about a tenth of a second.
const MAX_BYTES_A_TURN = 100 * 2 ** 20;

/** The most that this process allocates between two turns of the event loop while `act` runs. */
async function mostWorkInATurn(act): Promise<number> {
  let most = 0;
  let next;
  const measureTurn = () => {
    const collections = new GCProfiler();
    const before = getHeapStatistics().used_heap_size;
    collections.start();
    return () => {
      const freed = collections
        .stop()
        .statistics.map(
          (it) => it.beforeGC.heapStatistics.usedHeapSize - it.afterGC.heapStatistics.usedHeapSize,
        )
        .reduce((sum, bytes) => sum + bytes, 0);
      most = Math.max(most, getHeapStatistics().used_heap_size - before + freed);
    };
  };
  let endTurn = measureTurn();
  const turn = () => {
    endTurn();
    endTurn = measureTurn();
    next = setImmediate(turn);
  };
  next = setImmediate(turn);
  try {
    await act();
  } finally {
    clearImmediate(next);
    endTurn();
  }
  return most;
}

const CSI = "\x1b[";
const FULL_SCREEN = `${CSI}?1049h`;
const LONG_LINE = "x".repeat(60_000);

async function expectNoStall({ run, folder }, printed: string) {
  writeFileSync(join(folder, "printed"), printed);
  let answer;
  const work = await mostWorkInATurn(async () => {
    // With no echo, the answers to queries do not come back as output.
    answer = await run("stty -echo; cat printed", { timeoutMs: 100_000 });
  });
  expect(answer).toContain("Exit code 0.");
  expect(work).toBeLessThan(MAX_BYTES_A_TURN);
}

test.for([
  ["one huge count", `${FULL_SCREEN}a${CSI}9999999L`],
  ["counts that are disguised", `${FULL_SCREEN}a${CSI}0099\n99999S\x9b9999999T${CSI}99999999b`],
  ["many returns on a long line", LONG_LINE + "\rx".repeat(20_000)],
  ["many inserts into a long line", `${LONG_LINE}\r${`${CSI}999@`.repeat(10_000)}`],
  ["many cleared screens", FULL_SCREEN + `${CSI}99L${CSI}2J\x1b#8`.repeat(1_000)],
  ["many switches of screen", `${FULL_SCREEN}a${CSI}?1049l`.repeat(10_000)],
  ["a link of megabytes", `${FULL_SCREEN}\x1b]8;;${"a".repeat(3_000_000)}\x07`],
  ["lines that come one at a time", "\n\r".repeat(100_000)],
  ["a pile of accents, repeated", `${FULL_SCREEN}a${"\u0301".repeat(200_000)}${CSI}200b`],
])("%s does not hold the event loop", async ([, printed]) => {
  await expectNoStall(openTools(), printed);
});

test("no escape sequences hold the event loop", async () => {
  const count = fc.constantFrom("", "0", "2", "50", "200", "65536", "9999999", "99999999999");
  const final = fc.constantFrom(..."@ABCDEFGHIJKLMPSTXZ`abcdefghlmnrsu", " @", " A", "'}", "'~");
  const piece = fc.oneof(
    {
      weight: 8,
      arbitrary: fc
        .tuple(fc.constantFrom("", "?"), fc.array(count, { maxLength: 2 }), final)
        .map(([prefix, counts, end]) => `${CSI}${prefix}${counts.join(";")}${end}`),
    },
    fc.constantFrom(..."78DEMc").map((it) => `\x1b${it}`),
    fc.constantFrom(
      "\r",
      "\n",
      "\b",
      "\t",
      "\0",
      "\x1b]0;",
      "\x1bP",
      "\x07",
      "\x1b#8",
      FULL_SCREEN,
    ),
    { weight: 2, arbitrary: fc.constantFrom("x", "\u0301", "报", "😀") },
  );
  const burst = fc
    .tuple(fc.array(piece, { minLength: 1, maxLength: 4 }), fc.constantFrom(1, 30, 600))
    .map(([pieces, times]) => pieces.join("").repeat(times));
  const start = fc.constantFrom(FULL_SCREEN, LONG_LINE, `${LONG_LINE}\r`);
  const tools = openTools();
  const property = fc.asyncProperty(start, fc.array(burst, { minLength: 4 }), (first, bursts) =>
    expectNoStall(tools, first + bursts.join("")),
  );
  await fc.assert(property, { seed: 18, numRuns: 12, endOnFailure: true });
});

test("output that is slow to draw arrives whole, and before the command's end", async () => {
  const { terminal, folder } = open();
  writeFileSync(join(folder, "printed"), `${LONG_LINE}${"\ry".repeat(20_000)}\r${CSI}Kdone\n`);
  expect(await terminal.run("cat printed")).toMatchObject({ output: "done\n", exitCode: 0 });
});

test.runIf(onLinux)("idle & jobs are watched without listing every process", async () => {
  const { terminal } = open();
  const JOBS = 20;
  for (let job = 0; job < JOBS; job++) await terminal.run("sleep 300 &");
  const reads = () => Number(/syscr: (\d+)/.exec(readFileSync("/proc/self/io", "utf8"))[1]);
  const before = reads();
  await new Promise((resolve) => setTimeout(resolve, 2_100));
  // Each job has been looked at once. A listing reads a file for each of over 60 processes.
  expect((reads() - before) / JOBS).toBeLessThan(10);
  expect(terminal.list()).toHaveLength(JOBS);
});

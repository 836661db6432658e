// Replays recorded conversations through Elbowroom and its peers, with the measures of `replay`.
// Usage: tsx bench/compaction.ts [DATA_FOLDER] [blocked | memory | 32k | 64k | 128k | target | short | matrix]...
import { type Data, NO_DATA, openData } from "../../../scripts/benchmarks/data.js";
import { printTable } from "../../../scripts/benchmarks/table.js";
import { formatCount, percent, ratio, seconds } from "../src/format.js";
import type { ReplayInput } from "../src/replay/replay-input.js";
import { type Measures, runStrategy } from "../src/replay/run-strategy.js";
import {
  cutAtTrigger,
  cutToHalf,
  maskOldResults,
  noCompaction,
} from "../src/replay/strategies/baselines.js";
import { elbowroom } from "../src/replay/strategies/elbowroom.js";
import type { Strategy } from "../src/replay/strategies/strategy.js";
import { sum } from "../src/sum.js";
import {
  listLong,
  loadInputs,
  MATRIX,
  REFACTOR,
  SCRIPTED,
  SHORT,
  STEP_MS,
  SUMMARIZER_STATES,
  SUMMARY_MS,
} from "./compaction-cases.js";
import { compareMemory } from "./compaction-memory.js";
import { contextChef, langChainSummarization, langChainTrim } from "./compaction-peers.js";

// Like stands beside like: first all that use no model, then all that get the scripted summarizer.
const NO_MODEL = [SUMMARIZER_STATES.extractive, cutToHalf, cutAtTrigger, maskOldResults];
const SUMMARIZING = { ...SUMMARIZER_STATES.working, label: "Elbowroom" };
const PEERS = [
  langChainSummarization(SUMMARY_MS),
  contextChef("tokenizer", SUMMARY_MS),
  contextChef("usage", SUMMARY_MS),
];
const WITHOUT_PEERS = [...NO_MODEL, SUMMARIZING];
const WITH_PEERS = [...NO_MODEL, langChainTrim, SUMMARIZING, ...PEERS];
const REPLY_TOKENS = 4_096;

// Blocked time comes first, so that no earlier run has counted its tokens for it.
const PARTS: Record<string, (data: Data) => Promise<void>> = {
  blocked: compareBlockedTime,
  memory: (data) => compareMemory(data, { contextWindow: 32_000, maxOutputTokens: REPLY_TOKENS }),
  "32k": (data) => compareLong(data, 32_000, WITH_PEERS),
  "64k": (data) => compareLong(data, 64_000, WITHOUT_PEERS),
  "128k": (data) => compareLong(data, 128_000, WITHOUT_PEERS),
  target: (data) =>
    compareLong(
      data,
      1_000_000,
      WITHOUT_PEERS.filter((one) => one !== cutToHalf),
      100_000,
    ),
  short: compareShort,
  matrix: countBrokenRequests,
};

const loaded = new Map<string, ReturnType<typeof loadInputs>>();
const fullBills = new WeakMap<ReplayInput["conversation"], number>();

const given = process.argv.slice(2).filter((argument) => argument !== "--");
const data = openData(given.find((argument) => !(argument in PARTS)));

if (data) {
  console.log(
    `Steps come at their recorded times, or ${STEP_MS / 1000} s apart. Whatever needs a model ` +
      `gets the same scripted summarizer, which samples lines in a simulated ${SUMMARY_MS / 1000} s.`,
  );
  const isAll = !given.some((argument) => argument in PARTS);
  for (const [name, part] of Object.entries(PARTS)) {
    if (isAll || given.includes(name)) await part(data);
  }
} else console.log(NO_DATA);

function load(data: Data, name: string) {
  const inputs = loaded.get(name) ?? loadInputs(data, name);
  loaded.set(name, inputs);
  return inputs;
}

async function compareBlockedTime(data: Data): Promise<void> {
  const input = load(data, REFACTOR)({ contextWindow: 128_000, maxOutputTokens: REPLY_TOKENS });
  const background = await runStrategy(input, elbowroom(SCRIPTED));
  const foreground = await runStrategy(input, elbowroom(SCRIPTED, { background: false }));
  printTable(
    "refactor.chat.json, window 128,000, 4,096 reserved, scripted summarizer",
    ["Summaries", "Blocked", "Simulated waiting", "Computing", "Share of foreground", "Broken"],
    Object.entries({ background, foreground }).map(([label, { measures }]) => [
      `In the ${label}`,
      ...[measures.blockedMs, measures.waitedMs, measures.computeMs].map(seconds),
      `${((100 * measures.blockedMs) / foreground.measures.blockedMs).toFixed(1)}%`,
      `${measures.brokenRequests}`,
    ]),
  );
}

function compareLong(data: Data, contextWindow: number, strategies: Strategy[], target?: number) {
  const size = { contextWindow, maxOutputTokens: REPLY_TOKENS };
  const inputs = listLong(data).map((name) => load(data, name)(size, target));
  const setting = `window ${formatCount(contextWindow)}${target ? `, target ${formatCount(target)}` : ""}`;
  return compare(`${inputs.length} long conversations, ${setting}`, inputs, strategies);
}

function compareShort(data: Data): Promise<void> {
  const size = { contextWindow: 6_000, maxOutputTokens: 500 };
  const inputs = SHORT.map((name) => load(data, name)(size));
  const title = `${inputs.length} short conversations, window 6,000`;
  return compare(title, inputs, WITH_PEERS);
}

async function compare(
  title: string,
  inputs: ReplayInput[],
  strategies: Strategy[],
): Promise<void> {
  const measured = strategies.map((): Measures[] => []);
  // A conversation at a time, and uncompacted first, so that all find its texts already counted.
  for (const input of inputs) {
    if (!fullBills.has(input.conversation)) {
      fullBills.set(input.conversation, (await runStrategy(input, noCompaction)).measures.bill);
    }
    for (const [at, strategy] of strategies.entries()) {
      measured[at]?.push((await runStrategy(input, strategy)).measures);
    }
  }
  const fullBill = sum(inputs, ({ conversation }) => fullBills.get(conversation) ?? 0);
  const steps = sum(inputs, (input) => input.steps.length);
  const quoting = sum(measured[0] ?? [], (measures) => measures.quotingSteps);
  printTable(
    `${title}: ${formatCount(steps)} steps, of which ${formatCount(quoting)} quote lines`,
    [
      "",
      "Summarizer",
      "Refused",
      "Lacking a message",
      "Quoted lines",
      "Misses",
      "Actions in view",
      "User messages",
      "Bill",
      "Waiting",
      "Computing",
    ],
    strategies.map((strategy, at) => [
      strategy.label,
      at < strategies.indexOf(SUMMARIZING) ? "none" : "scripted",
      ...addUp(measured[at] ?? [], fullBill),
    ]),
  );
}

function addUp(all: readonly Measures[], fullBill: number): string[] {
  const total = (field: keyof Measures) => sum(all, (measures) => measures[field] ?? 0);
  const pooled = (share: keyof Measures, count: keyof Measures) =>
    total(count) ? sum(all, (m) => (m[share] ?? 0) * (m[count] ?? 0)) / total(count) : null;
  return [
    formatCount(total("refusedRequests")),
    formatCount(total("brokenRequests") - total("refusedRequests")),
    ratio(pooled("quotedLinesVisible", "quotedLines")),
    formatCount(total("misses")),
    ratio(pooled("actionsVisible", "actions")),
    percent(pooled("userMessagesVisible", "userMessages")),
    ratio(total("bill") / fullBill),
    `${formatCount(total("waitedMs") / 1000)} s`,
    `${(total("computeMs") / 1000).toFixed(1)} s`,
  ];
}

async function countBrokenRequests(data: Data): Promise<void> {
  const rows = [];
  for (const { name, window } of MATRIX) {
    const input = load(data, name)({ contextWindow: window });
    const row = [name.replace(/.*\//, ""), formatCount(window), `${input.steps.length}`];
    for (const strategy of Object.values(SUMMARIZER_STATES)) {
      const { measures, steps } = await runStrategy(input, strategy);
      const compactions = steps.filter(({ actions }) => actions.length > 0).length;
      row.push(`${measures.brokenRequests} (${compactions})`);
      if (measures.brokenRequests > 0) process.exitCode = 1;
    }
    rows.push(row);
  }
  printTable(
    "Broken requests (and compactions), by the state of the summarizer",
    ["Conversation", "Window", "Steps", ...Object.keys(SUMMARIZER_STATES)],
    rows,
  );
}

// Replays recorded conversations through Elbowroom and its peers, with the measures of `replay`.
// Usage: tsx bench/compaction.ts [DATA_FOLDER] [blocked | peers | matrix]...
import { join } from "node:path";
import { NO_DATA, openData } from "../../../scripts/benchmarks/data.js";
import { printTable } from "../../../scripts/benchmarks/table.js";
import { type Run, runStrategy } from "../src/replay/run-strategy.js";
import { cutToHalf } from "../src/replay/strategies/baselines.js";
import { elbowroom } from "../src/replay/strategies/elbowroom.js";
import { percent, seconds, shortCount } from "../src/replay/wording.js";
import { formatCount } from "../src/style.js";
import {
  AIRLINE,
  loadCourse,
  MATRIX,
  SCRIPTED,
  STEP_MS,
  SUMMARIZER_STATES,
  SUMMARY_MS,
} from "./compaction-cases.js";
import { contextChef, langChainSummarization, langChainTrim } from "./compaction-peers.js";

const ours = [
  { ...SUMMARIZER_STATES.extractive, label: "Elbowroom, extractive" },
  { ...SUMMARIZER_STATES.working, label: "Elbowroom, scripted summarizer" },
  cutToHalf,
];
const peers = [
  langChainTrim,
  langChainSummarization(SUMMARY_MS),
  contextChef("tokenizer", SUMMARY_MS),
  contextChef("usage", SUMMARY_MS),
];

// Blocked time comes first, so that no earlier run has counted its tokens for it.
const PARTS = { blocked: compareBlockedTime, peers: comparePeers, matrix: countBrokenRequests };

const given = process.argv.slice(2).filter((argument) => argument !== "--");
const data = openData(given.find((argument) => !(argument in PARTS)));
const folder = join(data?.folder ?? "", "transcripts");

if (data) {
  console.log(
    `Latency is simulated: ${STEP_MS / 1000} s a reply, ${SUMMARY_MS / 1000} s a summary. ` +
      "Whatever needs a model gets the same scripted summarizer, which samples lines.",
  );
  const isAll = !given.some((argument) => argument in PARTS);
  for (const [name, part] of Object.entries(PARTS)) if (isAll || given.includes(name)) await part();
} else console.log(NO_DATA);

async function compareBlockedTime(): Promise<void> {
  const size = { contextWindow: 128_000, maxOutputTokens: 4_096 };
  const course = await loadCourse(folder, "refactor.chat.json", size);
  const background = await runStrategy(course, elbowroom(SCRIPTED));
  const foreground = await runStrategy(course, elbowroom(SCRIPTED, { background: false }));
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

async function comparePeers(): Promise<void> {
  await compare(["refactor.chat.json"], 32_000, 4_096);
  await compare(["refactor.anthropic.json"], 32_000, 4_096);
  await compare(AIRLINE, 6_000, 500);
  await compare(["bugfix.chat.json"], 6_000, 500);
}

async function compare(names: string[], contextWindow: number, maxOutputTokens: number) {
  const size = { contextWindow, maxOutputTokens };
  const courses = await Promise.all(names.map((name) => loadCourse(folder, name, size)));
  const isChat = courses.every(({ conversation }) => conversation.format === "openai-chat");
  const totals = [];
  for (const strategy of isChat ? [...ours, ...peers] : ours) {
    const runs: Run[] = [];
    for (const course of courses) runs.push(await runStrategy(course, strategy));
    totals.push({ strategy, ...addUp(runs) });
  }
  const baseCost = totals.find(({ strategy }) => strategy === cutToHalf)?.cost ?? Number.NaN;
  printTable(
    `${names.join(", ")}, window ${formatCount(contextWindow)}, ${formatCount(maxOutputTokens)} reserved`,
    [
      "",
      "Broken",
      "Of those, refused",
      "Recall",
      "Cost",
      "÷ cut to half",
      "User messages",
      "Simulated waiting",
    ],
    totals.map((total) => [
      total.strategy.label,
      `${total.broken} of ${total.steps}`,
      `${total.refused}`,
      total.recall.toFixed(3),
      shortCount(total.cost),
      (total.cost / baseCost).toFixed(2),
      percent(total.userMessages),
      seconds(total.waitedMs),
    ]),
  );
}

function addUp(runs: readonly Run[]) {
  const steps = runs.flatMap((run) => run.steps);
  const sum = (amount: (run: Run) => number) => runs.reduce((total, run) => total + amount(run), 0);
  const missing = steps.flatMap((step) => step.missingFacts).length;
  return {
    steps: steps.length,
    broken: sum(({ measures }) => measures.brokenRequests),
    // A provider would take the other broken requests, which only lack a protected message.
    refused: steps.filter(
      ({ faults }) => faults.includes("invalid") || faults.includes("overBudget"),
    ).length,
    recall: 1 - missing / sum(({ measures }) => measures.neededFacts),
    cost: sum(({ measures }) => measures.inputCost),
    userMessages: sum(({ measures }) => measures.userMessagesVisible ?? 1) / runs.length,
    waitedMs: sum(({ measures }) => measures.waitedMs),
  };
}

async function countBrokenRequests(): Promise<void> {
  const rows = [];
  for (const { name, window } of MATRIX) {
    const course = await loadCourse(folder, name, { contextWindow: window });
    const row = [name, formatCount(window), `${course.steps.length}`];
    for (const strategy of Object.values(SUMMARIZER_STATES)) {
      const { measures, steps } = await runStrategy(course, strategy);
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

// What each strategy remembers of conversations that have probes, and what that costs, by domain.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { BudgetOptions } from "@elbowroom/token-budget";
import type { Data } from "../../../scripts/benchmarks/data.js";
import { printTable } from "../../../scripts/benchmarks/table.js";
import { percent, ratio } from "../src/format.js";
import { type Fact, measureFacts, shareOfFacts } from "../src/replay/measures/facts.js";
import type { Probes } from "../src/replay/probes.js";
import type { ReplayInput } from "../src/replay/replay-input.js";
import { runStrategy, type StrategyRun } from "../src/replay/run-strategy.js";
import { cutToHalf, noCompaction } from "../src/replay/strategies/baselines.js";
import { elbowroom } from "../src/replay/strategies/elbowroom.js";
import type { Strategy } from "../src/replay/strategies/strategy.js";
import { EXTRACTIVE } from "../src/replay/summarizers.js";
import { sum } from "../src/sum.js";
import { loadInputs } from "./compaction-cases.js";

const STRATEGIES: Strategy[] = [
  cutToHalf,
  { ...elbowroom(EXTRACTIVE, { autoRecall: false }), label: "Elbowroom, no look-up" },
  elbowroom(),
];

interface Case {
  domain: string;
  input: ReplayInput;
  probes: Probes;
}

export async function compareMemory(data: Data, size: BudgetOptions): Promise<void> {
  const cases = ["corpus", "domains"].flatMap((folder) =>
    readdirSync(join(data.folder, folder))
      .filter((file) => file.endsWith(".probes.json"))
      .map(
        (file): Case => ({
          domain: folder === "corpus" ? "coding" : file.replace(/-.*/, ""),
          input: loadInputs(data, `${folder}/${file.replace(".probes.", ".chat.")}`)(size),
          probes: data.json(`${folder}/${file}`),
        }),
      ),
  );
  const rows: string[][] = [];
  for (const domain of new Set(cases.map((one) => one.domain))) {
    const own = cases.filter((one) => one.domain === domain);
    let fullBill = 0;
    for (const { input } of own) fullBill += (await runStrategy(input, noCompaction)).measures.bill;
    for (const strategy of STRATEGIES)
      rows.push([domain, strategy.label, ...(await measure(own, strategy, fullBill))]);
  }
  printTable(
    `${cases.length} conversations with probes, window ${size.contextWindow}, no summarizer`,
    [
      "Domain",
      "",
      "Facts kept",
      "Facts when asked",
      "Actions at the end",
      "Turns with a look-up",
      "Bill",
    ],
    rows,
  );
}

async function measure(
  cases: readonly Case[],
  strategy: Strategy,
  fullBill: number,
): Promise<string[]> {
  const facts: Fact[] = [];
  const runs: StrategyRun[] = [];
  let [turns, lookUps] = [0, 0];
  for (const { input, probes } of cases) {
    facts.push(...(await measureFacts(input, strategy, probes)));
    const run = await runStrategy(input, strategy, ({ step, report }) => {
      if (!step.added.some(({ role }) => role === "user")) return;
      turns++;
      if (report?.recalled?.length) lookUps++;
    });
    runs.push(run);
  }
  const { factsKept, factsWhenAsked } = shareOfFacts(facts);
  const actions = sum(runs, (run) => run.measures.actions);
  return [
    ratio(factsKept),
    ratio(factsWhenAsked),
    `${actions - sum(runs, (run) => run.forgottenActions.length)} of ${actions}`,
    percent(lookUps / turns),
    ratio(sum(runs, (run) => run.measures.bill) / fullBill),
  ];
}

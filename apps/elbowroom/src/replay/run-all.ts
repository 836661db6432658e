import { createProgress } from "../progress.js";
import { CompactionLog } from "./compactions.js";
import { LookUpLog } from "./look-ups.js";
import { measureFacts, shareOfFacts } from "./measures/facts.js";
import type { Probes } from "./probes.js";
import type { ReplayInput } from "./replay-input.js";
import type { ScoredRun } from "./result.js";
import { runStrategy } from "./run-strategy.js";
import {
  cutAtTrigger,
  cutToHalf,
  maskOldResults,
  noCompaction,
  slidingWindow,
} from "./strategies/baselines.js";
import type { Strategy } from "./strategies/strategy.js";

const BASELINES = [slidingWindow, cutToHalf, cutAtTrigger, maskOldResults, noCompaction];

/** Scores our strategy, and the baselines if it is to be compared with them. */
export async function runAll(
  input: ReplayInput,
  ours: Strategy,
  { isCompared, probes }: { isCompared: boolean; probes: Probes | undefined },
) {
  // No compaction always runs, since every bill is given as a share of its own.
  const strategies = [ours, ...(isCompared ? BASELINES : [noCompaction])];
  const progress = createProgress(input.steps.length * strategies.length);
  const [compactionLog, lookUpLog] = [new CompactionLog(), new LookUpLog()];
  const runs = [];
  try {
    for (const strategy of strategies) {
      const run = await runStrategy(input, strategy, (at, played) => {
        if (played.report) compactionLog.add(at, played.report);
        lookUpLog.add(at, played);
        progress.advance(strategy.label);
      });
      const isShown = isCompared || strategy === ours;
      runs.push({
        ...run,
        facts: probes && isShown ? await measureFacts(input, strategy, probes) : [],
      });
    }
  } finally {
    progress.clear();
  }
  const fullBill = runs.at(-1)?.measures.bill ?? 0;
  const [run, ...baselines] = runs.map(
    ({ measures, facts, ...rest }): ScoredRun => ({
      ...rest,
      measures: { ...measures, ...shareOfFacts(facts), billShare: measures.bill / fullBill },
    }),
  );
  return {
    run: run as ScoredRun,
    baselines: isCompared ? baselines : [],
    compactions: compactionLog.compactions,
    lookUps: lookUpLog.lookUps,
    facts: runs[0]?.facts ?? [],
  };
}

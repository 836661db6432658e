import { excerpt } from "../input/entry-text.js";
import { printable } from "../printable.js";
import type { Style } from "../style.js";
import { table } from "../table.js";
import type { ReplayResult } from "./result.js";
import type { Run } from "./run-strategy.js";
import {
  COLUMNS,
  describeFaults,
  describeSetup,
  describeWork,
  isFailure,
  seconds,
} from "./wording.js";

/** A replay's result, for a terminal. */
export function renderText(result: ReplayResult, runs: readonly Run[], style: Style): string {
  const setup = describeSetup(result).map(([label, value]) => [style.dim(label), oneLine(value)]);
  // Titles take two lines, so that the table fits 80 columns.
  const titles = [0, 1].map((line) => [
    "",
    ...COLUMNS.map(({ title }) => style.dim(title.split(" ")[line] ?? "")),
  ]);
  const rows = runs.map(({ label, measures }, at) => {
    const [broken = "", ...rest] = COLUMNS.map(({ show }) => show(measures));
    const paint = measures.brokenRequests > 0 ? style.red : style.green;
    return [at === 0 ? style.bold(label) : label, paint(broken), ...rest];
  });
  const failure = result.timeline.flatMap(({ attempts }) => attempts).find(isFailure);
  const { waitedMs, computeMs } = result;

  return [
    style.bold(result.file),
    ...table(setup, "ll"),
    "",
    ...table([...titles, ...rows], "lrrrrr"),
    "",
    describeWork(result),
    ...(failure ? [`First failure: ${oneLine(failure.error ?? failure.outcome)}`] : []),
    ...runs.flatMap(describeFaults).map(style.red),
    "",
    ...[
      `Blocked time is ${seconds(waitedMs)} of simulated waiting and ${seconds(computeMs)} of computing.`,
      "Input cost is in tokens: those read from the cache × 0.1, the rest × 1.25.",
      "Recall counts the names that the next reply used; it only stands in for success.",
      "User messages is the share of them that a request still shows whole.",
      ...result.notes,
    ].map(style.dim),
  ].join("\n");
}

function oneLine(text: string): string {
  return excerpt(printable(text), 200);
}

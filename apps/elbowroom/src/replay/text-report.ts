import { excerpt, printable } from "../printable.js";
import type { Style } from "../style.js";
import { table } from "../table.js";
import { findLosses, type Loss } from "./losses.js";
import type { ReplayResult, ScoredRun } from "./result.js";
import {
  describeFaults,
  describeSetup,
  describeWork,
  explainMeasures,
  isFailure,
  measuresOf,
} from "./wording.js";

const MAX_LISTED = 5;

/** A replay's result, for a terminal. */
export function renderText(result: ReplayResult, runs: readonly ScoredRun[], style: Style): string {
  const setup = describeSetup(result).map(([label, value]) => [style.dim(label), oneLine(value)]);
  // Titles take several lines, so that six strategies fit 80 columns.
  const labels = runs.map(({ label }) => label.match(/\S.{0,8}(?= |$)|\S+/g) ?? []);
  const height = Math.max(...labels.map((lines) => lines.length));
  const titles = Array.from({ length: height }, (_, line) => [
    "",
    ...labels.map((lines) => style.bold(lines[line - height + lines.length] ?? "")),
  ]);
  const rows = measuresOf(result).map(({ title, show, isAlarming }) => [
    title,
    ...runs.map(({ measures }) => (isAlarming?.(measures) ? style.red : String)(show(measures))),
  ]);
  const failure = result.timeline.flatMap(({ attempts }) => attempts).find(isFailure);

  return [
    style.bold(result.file),
    ...table(setup, "ll"),
    "",
    ...table([...titles, ...rows], `l${"r".repeat(runs.length)}`),
    "",
    describeWork(result),
    ...(failure ? [`First failure: ${oneLine(failure.error ?? failure.outcome)}`] : []),
    ...runs.flatMap(describeFaults).map(style.red),
    "",
    ...findLosses(result).flatMap(listLoss),
    "",
    ...[...explainMeasures(result), ...result.notes].map(style.dim),
  ].join("\n");
}

function listLoss({ heading, lines }: Loss): string[] {
  const rest = lines.length - MAX_LISTED;
  return [
    heading,
    ...lines.slice(-MAX_LISTED).map((line) => `  ${excerpt(printable(line), 78)}`),
    ...(rest > 0 ? [`  And ${rest} more, in --json and --html.`] : []),
  ];
}

function oneLine(text: string): string {
  return excerpt(printable(text), 200);
}

import { oneLine } from "../printable.js";
import type { Style } from "../style.js";
import { paragraphs, table } from "../table.js";
import type { ReplayResult, ScoredRun } from "./result.js";
import * as words from "./wording.js";

const MAX_LISTED = 5;

/** A replay's result, for a terminal. */
export function renderText(result: ReplayResult, runs: readonly ScoredRun[], style: Style): string {
  const setup = words
    .describeSetup(result)
    .map(([label, value]) => [style.dim(label), oneLine(value, 200)]);
  // Titles take several lines, so that six strategies fit 80 columns.
  const labels = runs.map(({ label }) => label.match(/\S.{0,8}(?= |$)|\S+/g) ?? []);
  const height = Math.max(...labels.map((lines) => lines.length));
  const titles = Array.from({ length: height }, (_, line) => [
    "",
    ...labels.map((lines) => style.bold(lines[line - height + lines.length] ?? "")),
  ]);
  const rows = words
    .measuresOf(result)
    .map(({ title, show, isAlarming }) => [
      title,
      ...runs.map(({ measures }) => (isAlarming?.(measures) ? style.red : String)(show(measures))),
    ]);
  const failure = result.timeline.flatMap(({ attempts }) => attempts).find(words.isFailure);
  const work = [
    words.describeWork(result),
    ...(failure ? [`First failure: ${oneLine(failure.error ?? failure.outcome, 200)}`] : []),
    ...runs.flatMap(words.describeFaults).map(style.red),
  ];
  const losses = words.listLosses(result).flatMap(({ heading, lines }) => {
    const rest = lines.length - MAX_LISTED;
    const last = lines.slice(-MAX_LISTED).map((line) => `  ${oneLine(line, 78)}`);
    return [heading, ...last, ...(rest > 0 ? [`  And ${rest} more, in --json and --html.`] : [])];
  });

  return paragraphs(
    [style.bold(result.file), ...table(setup, "ll")],
    table([...titles, ...rows], `l${"r".repeat(runs.length)}`),
    work,
    losses,
    [...words.explainMeasures(result), ...result.notes].map(style.dim),
  );
}

import { type BudgetOptions, getModel } from "@elbowroom/token-budget";
import { loadRecording, type Recording } from "../input/load-recording.js";
import { checkOutput, writeOutput } from "../input/write-output.js";
import { printJson } from "../print-json.js";
import { printable } from "../printable.js";
import { styleFor } from "../style.js";
import { UsageError } from "../usage-error.js";
import { chooseSummarizer } from "./choose-summarizer.js";
import { CompactionLog } from "./compactions.js";
import type { ReplayFlags } from "./flags.js";
import { renderPage } from "./page/page.js";
import { createProgress } from "./progress.js";
import type { ReplayResult } from "./result.js";
import { planCourse, type Run, runStrategy } from "./run-strategy.js";
import { describeSummarizer } from "./simulation/summarizers.js";
import { cutToHalf, noCompaction, slidingWindow } from "./strategies/baselines.js";
import { elbowroom } from "./strategies/elbowroom.js";
import { renderText } from "./text-report.js";

/** `elbowroom replay`. */
export async function replay(file: string, flags: ReplayFlags): Promise<void> {
  if (flags.html !== undefined) await checkOutput(flags.html, file);
  const recording = await loadRecording(file, { extent: "whole", format: flags.format });
  const { conversation, name } = recording;
  const { window, size } = chooseSize(recording, flags);
  const summarizer = await chooseSummarizer(flags);
  const stepMs = flags.stepSeconds * 1000;
  const course = planCourse(conversation, { size, stepMs, maxSteps: flags.steps });
  if (course.steps.length === 0) {
    throw new UsageError(`${name}: holds no reply to a user, so there is nothing to replay.`);
  }

  const { background, failSummaries, summaryModel } = flags;
  const ours = elbowroom(summarizer, {
    background,
    simulateFailures: failSummaries,
    ...(summaryModel && { summaryModel }),
  });
  // The page plots cost against the baselines, so it needs them with or without --compare.
  const others = flags.compare || flags.html ? [slidingWindow, cutToHalf, noCompaction] : [];
  const progress = createProgress(course.steps.length * (1 + others.length));
  const log = new CompactionLog();
  const baselines: Run[] = [];
  let run: Run;
  try {
    run = await runStrategy(course, ours, (at, report) => {
      if (report) log.add(at, report);
      progress.advance(ours.label);
    });
    for (const other of others) {
      baselines.push(await runStrategy(course, other, () => progress.advance(other.label)));
    }
  } finally {
    progress.clear();
  }

  const result: ReplayResult = {
    file: name,
    format: conversation.format,
    model: size.model ?? null,
    steps: course.steps.length,
    window,
    limit: course.limit,
    summarizer: describeSummarizer(summarizer),
    failSummaries,
    background,
    stepMs,
    ...run.measures,
    baselines: Object.fromEntries(baselines.map(({ id, measures }) => [id, measures])),
    compactions: log.compactions,
    timeline: run.steps,
    notes: recording.notes,
    warnings: recording.warnings,
  };
  const runs = [run, ...baselines];
  if (run.measures.brokenRequests > 0) process.exitCode = 1;
  if (flags.json) printJson(result);
  else console.log(renderText(result, runs, styleFor(process.stdout)));
  if (flags.html !== undefined) {
    await writeOutput(flags.html, renderPage(result, runs, conversation));
    if (!flags.json) console.log(`\nWrote ${printable(flags.html)}`);
  }
}

function chooseSize(recording: Recording, flags: ReplayFlags) {
  const model = flags.model ?? recording.model;
  const { maxOutputTokens } = flags;
  const given = flags.window ?? recording.header?.contextWindow;
  const window = given ?? (model === undefined ? undefined : getModel(model)?.contextWindow);
  if (window === undefined) {
    const why = model ? `the window of "${printable(model)}" is not known` : "it names no model";
    throw new UsageError(`${recording.name}: ${why}. Give a window, as in --window 32k.`);
  }
  if (maxOutputTokens !== undefined && maxOutputTokens >= window) {
    throw new UsageError(`--max-output-tokens must be less than the window of ${window}.`);
  }
  const size: BudgetOptions = {
    ...(model && { model }),
    ...(given && { contextWindow: given }),
    ...(maxOutputTokens && { maxOutputTokens }),
  };
  return { window, size };
}

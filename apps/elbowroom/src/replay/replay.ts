import { type Conversation, readConversation } from "@elbowroom/messages/entries";
import type { BudgetOptions } from "@elbowroom/token-budget";
import { loadRecording, type Recording } from "../input/load-recording.js";
import { findModelInUse } from "../input/model-in-use.js";
import { checkOutput, writeOutput } from "../input/write-output.js";
import { isObject } from "../is-object.js";
import { printable, printJson } from "../printable.js";
import { styleFor } from "../style.js";
import { UsageError } from "../usage-error.js";
import type { ReplayFlags } from "./flags.js";
import { renderPage } from "./page/page.js";
import { loadProbes } from "./probes.js";
import { planReplay } from "./replay-input.js";
import { type ReplayResult, type ScoredRun, score } from "./result.js";
import { BASELINES } from "./strategies/baselines.js";
import { elbowroom } from "./strategies/elbowroom.js";
import { chooseSummarizer } from "./summarizers.js";
import { renderText } from "./text-report.js";

/** `elbowroom replay`. */
export async function replay(file: string, flags: ReplayFlags): Promise<void> {
  if (flags.html !== undefined) await checkOutput(flags.html, file);
  const recording = await loadRecording(file, { extent: "whole", format: flags.format });
  const { name, log } = recording;
  const conversation = forModel(recording.conversation, flags.model);
  const { window, size, notes } = chooseSize(recording, flags);
  const { length } = conversation.messages;
  const probes = flags.probes === undefined ? undefined : await loadProbes(flags.probes, length);
  const summarizer = await chooseSummarizer(flags);
  const input = planReplay(conversation, {
    size,
    stepMs: flags.stepSeconds * 1000,
    maxSteps: flags.steps,
    targetTokens: flags.target,
    logged: (step) => log?.messages[step.messageCount],
  });
  if (input.steps.length === 0) {
    throw new UsageError(`${name}: holds no reply to a user, so there is nothing to replay.`);
  }

  const { background, failSummaries, summaryModel } = flags;
  const ours = elbowroom(summarizer, {
    background,
    simulateFailures: failSummaries,
    ...(summaryModel && { summaryModel }),
  });
  // The page plots cost against the baselines, so it needs them with or without --compare.
  const isCompared = flags.compare || flags.html !== undefined;
  const { runs, work } = await score(input, [ours, ...(isCompared ? BASELINES : [])], probes);
  const [run, ...baselines] = runs as [ScoredRun, ...ScoredRun[]];

  const result: ReplayResult = {
    file: name,
    format: conversation.format,
    model: size.model ?? null,
    steps: input.steps.length,
    window,
    limit: input.limit,
    target: flags.target ?? null,
    summarizer: summarizer.label,
    failSummaries,
    background,
    stepMs: input.stepMs,
    realTimes: input.steps.some(({ atMs }) => atMs !== undefined),
    cacheTtlMs: input.cacheTtlMs,
    unloggedTokens: input.unloggedTokens,
    ...run.measures,
    baselines: Object.fromEntries(baselines.map(({ id, measures }) => [id, measures])),
    ...work,
    facts: run.facts,
    forgottenActions: run.forgottenActions,
    timeline: run.steps,
    notes: [...(recording.notes ?? []), ...notes],
    warnings: recording.warnings,
  };
  if (run.measures.brokenRequests > 0) process.exitCode = 1;
  if (flags.json) printJson(result);
  else console.log(renderText(result, runs, styleFor(process.stdout)));
  if (flags.html !== undefined) {
    await writeOutput(flags.html, renderPage(result, runs, conversation));
    if (!flags.json) console.log(`\nWrote ${printable(flags.html)}`);
  }
}

// A compactor goes by the model that a request names, before the one that it was made for.
function forModel(conversation: Conversation, model: string | undefined): Conversation {
  const { request, format } = conversation;
  if (model === undefined || !isObject(request)) return conversation;
  const field = "modelId" in request ? "modelId" : "model";
  return readConversation({ ...request, [field]: model }, { format });
}

function chooseSize(recording: Recording, flags: ReplayFlags) {
  const { model, known, setWindow: given } = findModelInUse(recording, flags);
  const { maxOutputTokens } = flags;
  const window = given ?? known?.contextWindow;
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
  const guess = given === undefined && known?.guessedFrom;
  return { window, size, notes: guess ? [`The window is a guess: that of ${guess}.`] : [] };
}

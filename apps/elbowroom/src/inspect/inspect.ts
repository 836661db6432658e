import { createBudget } from "@elbowroom/token-budget";
import { loadRecording } from "../input/load-recording.js";
import { findModelInUse } from "../input/model-in-use.js";
import { printJson } from "../printable.js";
import { styleFor } from "../style.js";
import { breakDown } from "./breakdown.js";
import { checkCopyPath, makeCopy, writeCopy } from "./copy.js";
import { ExactNumbers } from "./exact-numbers.js";
import type { InspectFlags } from "./flags.js";
import type { Inspection } from "./inspection.js";
import { findProblems } from "./problems.js";
import { renderText } from "./text-report.js";

/** `elbowroom inspect`. */
export async function inspect(file: string, named: string | undefined, flags: InspectFlags) {
  const output = await checkCopyPath(file, named, flags);
  const numbers = new ExactNumbers();
  const recording = await loadRecording(file, {
    extent: "current",
    format: flags.format,
    parse: (json) => numbers.parse(json),
  });
  const { conversation } = recording;
  const { format } = conversation;
  const { model, known, setWindow } = findModelInUse(recording, flags);
  const room = setWindow ? { contextWindow: setWindow } : known;
  const budget = createBudget({
    ...(model && { model }),
    format,
    // --fit is the copy's exact size: no margin or reply comes out of it, whatever the model.
    contextWindow: Number.MAX_SAFE_INTEGER,
    maxInputTokens: flags.fit ?? Number.MAX_SAFE_INTEGER,
    margin: 0,
  });
  const breakdown = breakDown(conversation, budget);
  const inspection: Inspection = {
    file: recording.name,
    source: recording.source,
    format,
    model: model ?? null,
    messages: conversation.messages.length,
    window: room?.contextWindow ?? null,
    ...breakdown,
    problems: findProblems(conversation, breakdown.tokens, room, recording.lines),
    notes: recording.notes ?? [],
    warnings: recording.warnings,
  };
  if (conversation.heldByProvider) {
    inspection.notes.push("The provider holds more of this conversation, which is not counted.");
  }
  if (recording.source === "agent") {
    inspection.notes.push("This is the agent's full record. It compacts that before each request.");
  }

  if (flags.fix || flags.fit !== undefined) {
    const { conversation: copy, changes } = makeCopy(conversation, flags.fit ? budget : undefined);
    const tokens = budget.count(copy.request).total;
    const suffix = flags.fit ? "fit" : "fixed";
    const path = await writeCopy(copy, recording, numbers, { input: file, output, suffix });
    const problems = findProblems(copy, tokens, room);
    inspection.copy = { path, messages: copy.messages.length, tokens, changes, problems };
  }

  if ((inspection.copy ?? inspection).problems.length > 0) process.exitCode = 1;
  if (flags.json) return printJson(inspection);
  const stream = output === "-" ? process.stderr : process.stdout;
  stream.write(`${renderText(inspection, recording, styleFor(stream))}\n`);
}

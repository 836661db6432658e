import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { BilledTokens } from "@elbowroom/logs";
import { readConversation } from "@elbowroom/messages/entries";
import type { BudgetOptions } from "@elbowroom/token-budget";
import type { Data } from "../../../scripts/benchmarks/data.js";
import { planReplay, type ReplayInput } from "../src/replay/replay-input.js";
import { elbowroom } from "../src/replay/strategies/elbowroom.js";
import { SILENT, scripted } from "../src/replay/summarizers.js";

// Both are simulated: no model is called.
export const STEP_MS = 5_000;
export const SUMMARY_MS = 3 * STEP_MS;
export const SCRIPTED = scripted(SUMMARY_MS);

export const REFACTOR = "transcripts/refactor.chat.json";
export const SHORT = [
  "airline-1",
  "airline-2",
  "airline-3",
  "airline-4",
  "airline-5",
  "bugfix",
].map((name) => `transcripts/${name}.chat.json`);

/** Each conversation, at windows small enough that it is really compacted. */
export const MATRIX = [
  ...atWindows([REFACTOR, "transcripts/refactor.anthropic.json"], [16_000, 32_000, 128_000]),
  ...atWindows(SHORT, [5_000, 8_000]),
];

export const SUMMARIZER_STATES = {
  extractive: elbowroom(),
  working: elbowroom(SCRIPTED),
  "always failing": elbowroom(SCRIPTED, { simulateFailures: 1 }),
  "never answering": elbowroom(SILENT),
};

/** The long conversations: the corpus, and the refactor. */
export function listLong({ folder }: Data): string[] {
  const names = readdirSync(join(folder, "corpus")).filter((name) => name.endsWith(".chat.json"));
  return [...names.sort().map((name) => `corpus/${name}`), REFACTOR];
}

/** Reads a conversation, and gives its input at any size. Times and usage may stand beside it. */
export function loadInputs(data: Data, name: string) {
  const request = data.json(name);
  const conversation = readConversation(request);
  const stepsFile = name.replace(/\.\w+\.json$/, ".steps.json");
  const steps: { at?: string; usage?: BilledTokens }[] = existsSync(join(data.folder, stepsFile))
    ? data.json(stepsFile)
    : [];
  const logged = (_: unknown, at: number) => {
    const { at: time = "", usage: tokens } = steps[at] ?? {};
    const atMs = Date.parse(time) || undefined;
    const call = { id: undefined, purpose: "reply", model: request.model, atMs } as const;
    return { atMs, call: tokens && { ...call, tokens } };
  };
  return (size: BudgetOptions, targetTokens?: number): ReplayInput =>
    planReplay(conversation, {
      size: { model: request.model, ...size },
      stepMs: STEP_MS,
      targetTokens,
      logged,
    });
}

function atWindows(names: string[], windows: number[]) {
  return names.flatMap((name) => windows.map((window) => ({ name, window })));
}

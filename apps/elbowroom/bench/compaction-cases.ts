import { join } from "node:path";
import type { BudgetOptions } from "@elbowroom/token-budget";
import { loadRecording } from "../src/input/load-recording.js";
import { type Course, planCourse } from "../src/replay/run-strategy.js";
import { elbowroom } from "../src/replay/strategies/elbowroom.js";

// Both are simulated: no model is called.
export const STEP_MS = 5_000;
export const SUMMARY_MS = 3 * STEP_MS;
export const SCRIPTED = { kind: "scripted", latencyMs: SUMMARY_MS } as const;

export const AIRLINE = [1, 2, 3, 4, 5].map((number) => `airline-${number}.chat.json`);

/** Each conversation, at windows small enough that it is really compacted. */
export const MATRIX = [
  ...atWindows(["refactor.chat.json", "refactor.anthropic.json"], [16_000, 32_000, 128_000]),
  ...atWindows([...AIRLINE, "bugfix.chat.json"], [5_000, 8_000]),
];

export const SUMMARIZER_STATES = {
  extractive: elbowroom({ kind: "extractive" }),
  working: elbowroom(SCRIPTED),
  "always failing": elbowroom(SCRIPTED, { simulateFailures: 1 }),
  "never answering": elbowroom({ kind: "silent" }),
};

export async function loadCourse(
  folder: string,
  name: string,
  size: BudgetOptions,
): Promise<Course> {
  const { conversation, model } = await loadRecording(join(folder, name), { extent: "whole" });
  return planCourse(conversation, { size: { model, ...size }, stepMs: STEP_MS });
}

function atWindows(names: string[], windows: number[]) {
  return names.flatMap((name) => windows.map((window) => ({ name, window })));
}

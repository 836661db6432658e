import { describe, expect, test } from "vitest";
import { NO_DATA, openData } from "../../../../scripts/benchmarks/data.js";
import { loadInputs, REFACTOR, SHORT, SUMMARIZER_STATES } from "../../bench/compaction-cases.js";
import { runStrategy } from "../../src/replay/run-strategy.js";

const data = openData();
if (!data) console.warn(`Skipping the recorded conversations. ${NO_DATA}`);

// To stay quick, the long conversation runs twice, once in each format. The benchmark runs them all.
const cases = [
  [REFACTOR, 16_000, "extractive"],
  ["transcripts/refactor.anthropic.json", 32_000, "working"],
  ...SHORT.flatMap((name) => Object.keys(SUMMARIZER_STATES).map((state) => [name, 5_000, state])),
];

describe.skipIf(!data)("recorded conversations", () => {
  test.each(cases)("%s at %i, summarizer %s: no broken request", async (name, window, state) => {
    const input = loadInputs(data, name)({ contextWindow: window });
    const { steps } = await runStrategy(input, SUMMARIZER_STATES[state]);
    expect(steps.flatMap(({ faults }, at) => faults.map((f) => `step ${at + 1}: ${f}`))).toEqual(
      [],
    );
    expect(steps.some(({ actions }) => actions.length > 0)).toBe(true);
  });
});

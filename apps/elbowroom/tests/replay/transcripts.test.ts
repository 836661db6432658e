import { describe, expect, test } from "vitest";
import { NO_DATA, openData } from "../../../../scripts/benchmarks/data.js";
import { loadInputs, MATRIX, SUMMARIZER_STATES } from "../../bench/compaction-cases.js";
import { runStrategy } from "../../src/replay/run-strategy.js";

const data = openData();
if (!data) console.warn(`Skipping the recorded conversations. ${NO_DATA}`);

// To stay quick, the long conversations take one state at each window. The benchmark runs them all.
const cases = MATRIX.flatMap(({ name, window }, row) =>
  Object.keys(SUMMARIZER_STATES)
    .filter((_, column) => !name.includes("refactor") || column === (row + (row > 2)) % 4)
    .map((state) => [name, window, state]),
);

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

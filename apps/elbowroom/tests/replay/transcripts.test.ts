import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { loadCourse, MATRIX, SUMMARIZER_STATES } from "../../bench/compaction-cases.js";
import { runStrategy } from "../../src/replay/run-strategy.js";

const folder = fileURLToPath(new URL("../../../../../shared/data/transcripts", import.meta.url));
if (!existsSync(folder)) console.warn(`Skipping the recorded conversations: no ${folder}.`);

// To stay quick, the long conversations take one state at each window. The benchmark runs them all.
const cases = MATRIX.flatMap(({ name, window }, row) =>
  Object.keys(SUMMARIZER_STATES)
    .filter((_, column) => !name.startsWith("refactor") || column === (row + (row > 2)) % 4)
    .map((state) => [name, window, state]),
);

describe.skipIf(!existsSync(folder))("recorded conversations", () => {
  test.each(cases)("%s at %i, summarizer %s: no broken request", async (name, window, state) => {
    const course = await loadCourse(folder, name, { contextWindow: window });
    const { steps } = await runStrategy(course, SUMMARIZER_STATES[state]);
    expect(steps.flatMap(({ faults }, at) => faults.map((f) => `step ${at + 1}: ${f}`))).toEqual(
      [],
    );
    expect(steps.some(({ actions }) => actions.length > 0)).toBe(true);
  });
});

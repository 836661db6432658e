import { describe, expect, test } from "vitest";
import { NO_DATA, openData } from "../../../../scripts/benchmarks/data.js";
import { loadInputs, REFACTOR, SHORT, SUMMARIZER_STATES } from "../../bench/compaction-cases.js";
import { watchFaults } from "../../src/replay/measures/broken-requests.js";
import { play } from "../../src/replay/play.js";

const data = openData();
if (!data) console.warn(`Skipping the recorded conversations. ${NO_DATA}`);

// Each step of the long conversation is played once: its first 300 in one format, and the rest, as
// after a restart, in the other. The benchmark plays them all in both.
const cases = [
  ["transcripts/refactor.anthropic.json", 32_000, "working", [0, 300]],
  [REFACTOR, 16_000, "extractive", [300]],
  ...SHORT.flatMap((name) =>
    Object.keys(SUMMARIZER_STATES).map((state) => [name, 5_000, state, []]),
  ),
];

describe.skipIf(!data)("recorded conversations", () => {
  test.each(cases)(
    "%s at %i, summarizer %s: no broken request",
    async (name, window, state, [from = 0, to]) => {
      const input = loadInputs(data, name)({ contextWindow: window });
      const [first, ...rest] = input.steps.slice(from, to);
      const added = input.steps.slice(0, from + 1).flatMap((step) => step.added);
      const steps = [{ ...first, added }, ...rest];
      const findFaults = watchFaults(input);
      let compactions = 0;
      for await (const { step, request, report } of play(
        { ...input, steps },
        SUMMARIZER_STATES[state],
      )) {
        expect(findFaults(step, request), `at message ${step.messageCount}`).toEqual([]);
        compactions += report.actions.length;
      }
      expect(compactions).toBeGreaterThan(0);
    },
  );
});

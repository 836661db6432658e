import { dropOldestTurns, halve, keepLastTurns, maskToolResults } from "@elbowroom/truncator";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  alternatingSteps,
  anySteps,
  deepFreeze,
  FORMATS,
  runs,
} from "../../messages/tests/support/histories.js";
import { judge } from "../../messages/tests/support/judges.js";
import { holds, listOf, render } from "../../messages/tests/support/render.js";
import { countText, jsonBudget } from "./support/chat.js";
import { expectFit, expectSound } from "./support/guarantees.js";

const size = fc
  .record({
    limit: fc.integer({ min: 100, max: 4000 }),
    byBudget: fc.boolean(),
    targetRatio: fc.constantFrom(1, 0.5),
  })
  .map(({ limit, byBudget, targetRatio }) => ({
    targetRatio,
    ...(byBudget ? { budget: jsonBudget(limit) } : { maxTokens: limit, countText }),
  }));
const otherCuts = (request, count, options) => [
  halve(request, options),
  keepLastTurns(request, count, options),
  dropOldestTurns(request, count, options),
  maskToolResults(request, { ...options, keepLast: count }),
];

function expectHeld(cut, steps, { keepTask }) {
  const users = steps.filter(({ kind }) => kind === "user");
  const wanted = [
    ...steps.filter(({ kind }) => kind === "system"),
    users.at(-1),
    ...(keepTask ? [users[0]] : []),
  ];
  expect(wanted.filter(({ text }) => !holds(cut, text))).toEqual([]);
}

describe.for(FORMATS)("%s", (format) => {
  test("truncateToFit is valid, fits, keeps what is protected and cuts only once", async () => {
    const property = fc.asyncProperty(
      anySteps,
      size,
      fc.boolean(),
      fc.nat(60),
      async (steps, limits, keepTask, pinned) => {
        const request = deepFreeze(render(format, steps));
        const pin = (_message, index) => index === pinned;
        const cut = expectFit(request, { ...limits, format, keepTask, pin });
        expectHeld(cut, steps, { keepTask });
        await judge(format, cut);
      },
    );
    await fc.assert(property, runs(60));
  });

  test("every other cut is valid and keeps what is protected", async () => {
    const property = fc.asyncProperty(anySteps, fc.nat(4), async (steps, count) => {
      const request = deepFreeze(render(format, steps));
      for (const cut of otherCuts(request, count, { format })) {
        expectSound(cut, request, { format });
        expectHeld(cut, steps, { keepTask: false });
        await judge(format, cut);
      }
    });
    await fc.assert(property, runs(30));
  });
});

test("what suited a server that wants strict turns still does after any cut", () => {
  const property = fc.property(
    alternatingSteps,
    size,
    fc.boolean(),
    fc.nat(4),
    (steps, limits, keepTask, count) => {
      const request = render("openai-chat", steps);
      for (const cut of [
        expectFit(request, { ...limits, keepTask }),
        ...otherCuts(request, count, {}),
      ]) {
        const roles = listOf(cut).map(({ role, tool_calls }) => (tool_calls ? "c" : role[0]));
        expect(roles.join("")).toMatch(/^su(ct+)*(au(ct+)*)*a?$/);
      }
    },
  );
  fc.assert(property, runs(150));
});

import { createBudget } from "@elbowroom/token-budget";
import { expect, test } from "vitest";
import { NO_DATA, openData } from "../../../scripts/benchmarks/data.js";

const data = openData();

test("no provider's recorded usage is taken for a cut", ({ skip }) => {
  skip(!data, NO_DATA);
  const budget = createBudget({ contextWindow: 1_000_000 });
  const kinds = data
    .lines("requests.jsonl")
    .map(
      ({ request, format, model, host, usage }) =>
        budget.observerFor({ model, ...request }, { format, scope: host })(usage)?.kind,
    );
  expect([kinds.includes("believed"), kinds.includes("cut")]).toEqual([true, false]);
});

test("a long conversation's recorded usage is believed, and doubled it is not", ({ skip }) => {
  skip(!data, NO_DATA);
  const whole = data.json("transcripts/refactor.anthropic.json");
  // The real system prompt is not in the recording, which shows in the first step alone.
  const steps = data.json("transcripts/refactor.usage.json").slice(1);
  const kindsAt = (factor) => {
    const budget = createBudget({ contextWindow: 1_000_000 });
    const kindOf = ({ index, model, inputTokens }) => {
      const request = { ...whole, model, messages: whole.messages.slice(0, index) };
      return budget.observerFor(request)({ input_tokens: inputTokens * factor }).kind;
    };
    return [...new Set(steps.map(kindOf))];
  };
  expect([kindsAt(1), kindsAt(2)]).toEqual([["believed"], ["inflated"]]);
});

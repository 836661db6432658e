import {
  clipText,
  dropOldestTurns,
  halve,
  InvalidInputError,
  keepLastTurns,
  maskToolResults,
  truncateToFit,
} from "@elbowroom/truncator";
import { expect, test } from "vitest";
import { alternating, countText, jsonBudget, thrownBy } from "./support/chat.js";

const messages = alternating(6);
const fit = (options) => () => truncateToFit(messages, { maxTokens: 30, countText, ...options });
const cycle = { role: "user", content: [] };
cycle.content.push(cycle);

test.for([
  ["options", () => truncateToFit(messages)],
  ["maxTokens", fit({ maxTokens: undefined })],
  ["maxTokens", fit({ maxTokens: Number.NaN })],
  ["maxTokens", fit({ maxTokens: "30" })],
  ["maxTokens", fit({ budget: jsonBudget(30) })],
  ["countText", fit({ countText: undefined })],
  ["countText()", fit({ countText: async () => 1 })],
  ["countText()", fit({ countText: () => Number.NaN })],
  ["targetRatio", fit({ targetRatio: 0 })],
  ["targetRatio", fit({ targetRatio: 50 })],
  ["keepTask", fit({ keepTask: "no" })],
  ["pin", fit({ pin: [0] })],
  ["onCut", fit({ onCut: true })],
  ["format", fit({ format: "openai" })],
  ["budget", () => truncateToFit(messages, { budget: 4000 })],
  [
    "budget.measure().used",
    () => truncateToFit(messages, { budget: { limit: 9, measure: () => 9 } }),
  ],
  ["turns", () => keepLastTurns(messages, -1)],
  ["turns", () => dropOldestTurns(messages, 1.5)],
  ["dropAtLeast", () => keepLastTurns(messages, 1, { dropAtLeast: -1 })],
  ["keepLast", () => maskToolResults(messages, {})],
  ["text", () => clipText(undefined, { maxTokens: 9, countText })],
  ["request", () => halve(null)],
  ["[6]", () => halve([...messages, 7])],
])("a bad %s is named in the error", ([path, action]) => {
  const error = thrownBy(action);
  expect(error).toBeInstanceOf(InvalidInputError);
  expect(error.path).toContain(path);
});

test("a message that holds itself is refused", () => {
  const error = thrownBy(() => truncateToFit([cycle], { maxTokens: 30, countText }));
  expect(error.code).toBe("INVALID_INPUT");
});

import {
  dropOldestTurns,
  halve,
  keepLastTurns,
  maskToolResults,
  truncateToFit,
} from "@elbowroom/truncator";
import { describe, expect, test } from "vitest";
import { alternating, chat, countText, rounds, scriptOf } from "./support/chat.js";

const cuts = Object.entries({
  halve: (messages, options?) => halve(messages, options),
  keepLastTurns: (messages, options?) => keepLastTurns(messages, 0, options),
  dropOldestTurns: (messages, options?) => dropOldestTurns(messages, 99, options),
  maskToolResults: (messages, options?) => maskToolResults(messages, { keepLast: 0, ...options }),
  truncateToFit: (messages, options?) =>
    truncateToFit(messages, { maxTokens: 70, countText, ...options }),
});

describe.for(cuts)("%s", ([, cut]) => {
  test("keeps four system messages that are all there is", () => {
    const messages = chat("S S S S");
    expect(cut(messages)).toBe(messages);
  });

  test("keeps a system message in mid-list, in order", () => {
    const messages = chat("S U A S U A U A U A U A U A U");
    expect(cut(messages).filter(({ role }) => role === "system")).toEqual([
      messages[0],
      messages[3],
    ]);
  });

  test("keeps a sole user message, and an empty list", () => {
    expect(cut(chat("U"))).toEqual(chat("U"));
    expect(cut([])).toEqual([]);
  });

  test("drops a lone tool result", () => {
    expect(cut(chat("T(a)"))).toEqual([]);
  });

  test("keeps a pinned result, and its call", () => {
    const messages = chat("U A[a] T(a) A U A U A U A U A U A U");
    const result = cut(messages, { pin: (message) => message.tool_call_id === "a" });
    expect(result).toContain(messages[1]);
    expect(result).toContain(messages[2]);
  });

  test("leaves a history that the provider holds as it is", () => {
    const output = { type: "function_call_output", call_id: "a", output: "x".repeat(9000) };
    const request = { previous_response_id: "resp_1", input: [output] };
    expect(cut(request)).toBe(request);
  });
});

test("dropping two turns of five leaves the last six messages", () => {
  expect(dropOldestTurns(alternating(10), 2)).toEqual(alternating(10).slice(4));
});

test("dropping a turn never loses the latest question", () => {
  const messages = chat("S U A U");
  expect(dropOldestTurns(messages, 1)).toEqual([messages[0], messages[3]]);
});

test("keeping as many turns as there are changes nothing", () => {
  const messages = alternating(6);
  expect(keepLastTurns(messages, 3)).toBe(messages);
});

test("a turn holds all its tool rounds", () => {
  const kept = keepLastTurns(chat("S U A U A[a] T(a) A[b] T(b) A U A"), 2);
  expect(scriptOf(kept)).toBe("S U A[a] T(a) A[b] T(b) A U A");
});

test("dropAtLeast deepens a cut, but starts none and spares the last turn", () => {
  expect(keepLastTurns(alternating(12), 5, { dropAtLeast: 3 })).toEqual(alternating(12).slice(6));
  expect(keepLastTurns(alternating(10), 5, { dropAtLeast: 3 })).toHaveLength(10);
  expect(keepLastTurns(alternating(12), 5, { dropAtLeast: 99 })).toEqual(alternating(12).slice(10));
});

test.for([
  [20, 10],
  [4, 2],
  [6, 2],
  [2, 2],
  [3, 1],
])("halving %i messages leaves the last %i", ([count, left]) => {
  expect(halve(alternating(count))).toEqual(alternating(count).slice(-left));
});

test("halving one long turn cuts between rounds and keeps its user's message", () => {
  const messages = chat(`S U ${rounds(100)}`);
  expect(halve(messages)).toEqual([...messages.slice(0, 2), ...messages.slice(-100)]);
});

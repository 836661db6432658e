import { maskToolResults } from "@elbowroom/truncator";
import { expect, test } from "vitest";
import { chat } from "./support/chat.js";

const long = () => chat("U A[a,b] T(a) T(b) A[c] T(c)", "x".repeat(998));

test("old results become a line that names the tool, its argument and the size", () => {
  const messages = long();
  const masked = maskToolResults(messages, { keepLast: 1 });
  expect(masked.slice(2, 4)).toEqual([
    { ...messages[2], content: "[Result of read_file(src/a.ts) removed: 1000 characters]" },
    { ...messages[3], content: "[Result of read_file(src/b.ts) removed: 1000 characters]" },
  ]);
  for (const at of [0, 1, 4, 5]) expect(masked[at]).toBe(messages[at]);
});

test("a result that is shorter than its placeholder stays", () => {
  const messages = chat("U A[a] T(a) A");
  expect(maskToolResults(messages, { keepLast: 0 })).toBe(messages);
});

test("a long result that imitates a placeholder is masked like any other", () => {
  const messages = long();
  messages[2].content = `[Result of ${"x".repeat(5000)} removed: 3 characters]`;
  expect(maskToolResults(messages, { keepLast: 0 })[2].content).toMatch(/^.{0,80}$/);
});

test("the user's words beside a masked result stay, and an error stays an error", () => {
  const words = { type: "text", text: "Try the other one." };
  const result = {
    type: "tool_result",
    tool_use_id: "a",
    is_error: true,
    content: "x".repeat(500),
  };
  const messages = [
    { role: "user", content: "Go." },
    {
      role: "assistant",
      content: [{ type: "tool_use", id: "a", name: "run", input: { command: "make" } }],
    },
    { role: "user", content: [result, words] },
  ];
  const [masked, kept] = maskToolResults(messages, { keepLast: 0 })[2].content;
  expect(masked).toEqual({ ...result, content: "[Error of run(make) removed: 500 characters]" });
  expect(kept).toEqual(words);
});

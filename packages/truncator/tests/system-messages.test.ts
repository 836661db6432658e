import { truncateToFit } from "@elbowroom/truncator";
import { expect, test } from "vitest";
import { countText } from "./support/chat.js";

const filler = "words and more words ".repeat(10);
const turns = (count, reminder) =>
  Array.from({ length: count }, (_, n) => [
    { role: "assistant", content: `${n} ${filler}` },
    { role: "user", content: `${n} ${filler}` },
    { role: "system", content: reminder(n) },
  ]).flat();
const fit = (messages) =>
  truncateToFit([{ role: "user", content: "The task." }, ...messages], {
    format: "anthropic",
    maxTokens: 1_000,
    countText,
  });

test("a cut leaves each of Claude's system messages after a user's, and before a reply or the end", () => {
  const roles = fit(turns(12, (n) => `Rule ${n}.`))
    .map(({ role }) => role[0])
    .join("");
  expect(roles.match(/us(?=a|$)/g)).toHaveLength(12);
});

test("of a reminder that is repeated on every turn, the latest copy stays", () => {
  const messages = turns(600, (n) => (n === 2 ? "Said once." : filler));
  expect(fit(messages)).toEqual(expect.arrayContaining([messages[8], messages.at(-1)]));
});

test("different system messages all stay, and the error names them", () => {
  expect(() => fit(turns(100, (n) => `${n} ${filler}`))).toThrow(/\(different system messages/);
});

import { ownWords, readConversation, writeConversation } from "@elbowroom/messages/entries";
import { expect, test } from "vitest";

const user = (...texts) => ({
  role: "user",
  content: texts.map((text) => ({ type: "text", text })),
});

test.each([
  [["Tool loaded."], ""],
  [["Tool loaded. Now use it."], "Tool loaded. Now use it."],
  [["[Request interrupted by user]\n\nUse the other file."], "Use the other file."],
  [["<system-reminder>\nBe brief.\n</system-reminder>", "Fix it."], "Fix it."],
  [
    ["What is a <system-reminder> … </system-reminder> for?"],
    "What is a <system-reminder> … </system-reminder> for?",
  ],
  [["<skill>\n<name>sign</name>\nSign it.\n</skill>"], ""],
  [["<environment_context>\n  <cwd>/a</cwd>\n</environment_context>"], ""],
  [
    [
      "[read_file for 'a.ts'] Result:",
      "let a;",
      "<environment_details>\n12:03\n</environment_details>",
    ],
    "",
  ],
  [
    ["[ask_followup_question for 'Which?'] Result:", "<answer>\nThe second.\n</answer>"],
    "The second.",
  ],
])("the person's own words in %j are %j", (blocks, words) => {
  expect(ownWords(readConversation([user(...blocks)]).entries[0])).toBe(words);
});

test("system messages that a cut brings together each follow a user, and precede a reply", () => {
  const turn = (n) => [
    user(`Ask ${n}`),
    { role: "system", content: `Rule ${n}` },
    { role: "assistant", content: "Done." },
  ];
  const conversation = readConversation([1, 2, 3].flatMap(turn), { format: "anthropic" });
  const kept = conversation.entries.filter(
    ({ role, index }) => role === "system" || index % 8 === 0,
  );
  const roles = writeConversation(conversation, kept).map(({ role }) => role[0]);
  expect(roles.join("")).toBe("usausausa");
});

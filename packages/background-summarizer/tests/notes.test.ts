import { describe, expect, test } from "vitest";
import { recall } from "../src/index.js";
import { A, filledTo, prose, rig, round, S, succeed, U } from "./support/chat.js";

const work = [
  S(),
  U(),
  ...round(0, {
    said: 0,
    name: "read_file",
    args: { path: "src/lexer.ts" },
    result: "export function readToken(sourceText) {}",
  }),
  ...round(1, { said: 0, name: "edit_file", args: { path: "src/parser.ts" }, result: "ok" }),
  U("Use tabs, and don't touch the changelog."),
  ...round(2, {
    said: 0,
    args: { command: "npm test" },
    result: "TypeError: peek is not a function\nexit code 1",
  }),
  A(prose(2_500)),
  U("Go on."),
  A(prose(1_300)),
  U("And on."),
];

describe("summaries", () => {
  test("the extractive one holds the user's words, the ledger, commands with their ends, and names", async () => {
    const { summary } = (await rig().compactor.prepare(work)).report;
    expect(summary).toContain("Use tabs, and don't touch the changelog.");
    expect(summary).toMatch(
      /\[5\] Changed: src\/parser.ts\n\[6\] User: .*Files read ==\n• src\/lexer.ts/s,
    );
    expect(summary).toContain(
      "[8] `npm test` → failed, exit code 1, “TypeError: peek is not a function”",
    );
    expect(summary).toContain("in lexer.ts: readToken");
  });

  test("a model's gets the user's words and the ledger added by code", async () => {
    const { summary } = (await rig(succeed).compactor.prepare(work)).report;
    expect(summary).toMatch(/NARRATIVE.*src\/parser.ts.*don't touch the changelog.*src\/lexer.ts/s);
  });
});

describe("recall", () => {
  const history = filledTo(1, { start: work.slice(0, 9) });

  test("a search names the message, and that number reads it back", () => {
    expect(recall(history, { query: "PEEK function" })).toContain("[message 8, tool]");
    expect(recall({ messages: history }, '{"message": 8}')).toContain("exit code 1");
  });

  test("a long message is read in pages that join up", () => {
    const long = `${"😀".repeat(700)}END`;
    let [read, offset] = ["", 0];
    while (offset !== undefined) {
      const [, page, more] = recall([U(long)], { message: 0, offset }, { maxChars: 301 }).split(
        "\n",
      );
      [read, offset] = [read + page, more?.match(/offset (\d+)/)[1]];
    }
    expect(read).toBe(long);
  });

  test.each([[{}], ["{"], [null], [{ message: 999 }]])(
    "the arguments %j get an error that a model can read",
    (args) => {
      expect(recall(history, args)).toMatch(/^Error: /);
    },
  );
});

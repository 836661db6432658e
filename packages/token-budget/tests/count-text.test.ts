import { execFileSync } from "node:child_process";
import { countText, countTokens } from "@elbowroom/token-budget";
import fc from "fast-check";
import { get_encoding } from "tiktoken";
import { describe, expect, test } from "vitest";
import { runs } from "../../messages/tests/support/histories.js";

const PIECES = [
  ..."aZz19 \t\n\r'/.,_(\"ſİßǅé\u0301\u0085\u00a0\ufeff\u2028\u3000漢あァ、。😀٣½",
  ...[
    "\ud83d",
    "\ude00",
    "'s",
    "'LL",
    "'Re",
    "  ",
    "\r\n",
    "123",
    "camelCase",
    "HTTPServer",
    "<|endoftext|>",
    "<|im_start|>",
  ],
];
const anyText = fc.oneof(
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 80, size: "max" }),
  fc.string({ unit: "binary", maxLength: 40 }),
  fc.string({ unit: "binary-ascii", maxLength: 200, size: "max" }),
);

describe.for([
  ["gpt-5", "o200k_base"],
  ["gpt-4", "cl100k_base"],
])("%s", ([model, name]) => {
  const encoding = get_encoding(name);
  const reference = (text) => encoding.encode_ordinary(text).length;

  test("any text is counted as tiktoken counts it", () => {
    fc.assert(
      fc.property(anyText, (text) => countText(text, { model }) === reference(text)),
      runs(5_000),
    );
  });

  test.for(["a", " ", "漢", "😀", "=", "ab"])(
    "a long run of %j is estimated high, and says so",
    (piece) => {
      const text = piece.repeat(12_800);
      const counted = countText(text, { model });
      const real = reference(text.slice(0, text.length / 10)) * 10;
      expect(counted).toBeGreaterThanOrEqual(real);
      expect(counted).toBeLessThan(real * 1.1 + 5);
      expect(countTokens({ model, messages: [{ role: "user", content: text }] }).exact).toBe(false);
    },
  );
});

test("importing the package loads no vocabulary, and counting loads only its own", () => {
  const script = `
    const { countText } = require("./src/index.ts");
    const loaded = () => Object.keys(require.cache).flatMap((path) => /\\w+00k_base|claude\\.json/.exec(path) ?? []);
    const before = loaded();
    countText("hello", { model: "gpt-5" });
    console.log(JSON.stringify([before, loaded()]));`;
  const printed = execFileSync(process.execPath, ["--import", "tsx", "-e", script], {
    cwd: new URL("..", import.meta.url),
  });
  expect(JSON.parse(printed)).toEqual([[], ["o200k_base"]]);
});

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { countText, countTokens, createBudget } from "@elbowroom/token-budget";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { runs } from "../../messages/tests/support/histories.js";
import { reference } from "./support/reference.js";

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
  test("any text is counted as tiktoken counts it", () => {
    fc.assert(
      fc.property(anyText, (text) => countText(text, { model }) === reference(text, name)),
      runs(5_000),
    );
  });

  test("words that are no tokens, up to the longest that is exact, merge as in tiktoken", () => {
    const word = fc.oneof(
      fc.base64String({ maxLength: 400, size: "max" }),
      ...["ab", "aeinrst", "=-", " \t", "漢字のé"].map((letters) =>
        fc.string({ unit: fc.constantFrom(...letters), maxLength: 1_500, size: "max" }),
      ),
    );
    fc.assert(
      fc.property(word, (text) => countText(text, { model }) === reference(text, name)),
      runs(200),
    );
  });

  test.for(["a", " ", "漢", "😀", "=", "ab"])(
    "a long run of %j is estimated high, and says so",
    (piece) => {
      const text = piece.repeat(12_800);
      const counted = countText(text, { model });
      const real = reference(text.slice(0, text.length / 10), name) * 10;
      expect(counted).toBeGreaterThanOrEqual(real);
      expect(counted).toBeLessThan(real * 1.1 + 5);
      expect(countTokens({ model, messages: [{ role: "user", content: text }] }).exact).toBe(false);
    },
  );
});

test("every character of Unicode's first two planes is split as tiktoken splits it", () => {
  // Each neighbour shows another class: letter or not, its case, number, and space.
  const amongOthers = (code) =>
    "~.s xY~the~'s 1~234 \n~\n".replaceAll("~", String.fromCodePoint(code));
  // Han, Hangul and the private area have not changed since Unicode 2, so a sample of them will do.
  const isUniform = (code) =>
    /[\u4e00-\u9f90\uac00-\ud780\ue000-\uf8ef]/.test(String.fromCodePoint(code));
  const differing = [];
  // In small groups, since one rare letter changes how its whole text is split.
  for (let first = 0x80; first < 0x20000; first += 16) {
    if (isUniform(first) && first % 512 > 0) continue;
    const text = Array.from({ length: 16 }, (_, at) => amongOthers(first + at)).join("");
    if (countText(text, { model: "gpt-5" }) !== reference(text)) {
      differing.push(first.toString(16));
    }
  }
  expect(differing).toEqual([]);
}, 120_000);

test("where tiktoken cannot be loaded, as in a browser, the counts are the same", async () => {
  vi.resetModules();
  const noDisk = vi.spyOn(process, "getBuiltinModule").mockReturnValue(undefined);
  onTestFinished(() => noDisk.mockRestore());
  const portable = await import("@elbowroom/token-budget");
  const isSame = (text) => portable.countText(text, { model: "gpt-5" }) === reference(text);
  const settledText = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 80, size: "max" });
  fc.assert(fc.property(fc.oneof(settledText, fc.base64String()), isSame), runs(1_000));
  expect(noDisk).toHaveBeenCalled();
});

test("a text that no model could take is sampled in a request, and says so", () => {
  const model = "gpt-5";
  const bytes = createHash("shake128", { outputLength: 15_000_000 }).digest();
  const content = bytes.toString("base64").replace(/.{76}/g, "$&\n");
  const real = countText(content.slice(0, content.length / 50), { model }) * 50;
  const { total, exact } = countTokens({ model, messages: [{ role: "user", content }] });
  expect(exact).toBe(false);
  for (const estimate of [total, createBudget({ model }).countText(content)]) {
    expect(estimate / real).toBeGreaterThan(1);
    expect(estimate / real).toBeLessThan(1.06);
  }
});

test("a long text is counted as tiktoken counts it, whatever stands where it is split in blocks", () => {
  const awkward = " it'll漢ABéb\n  \n 12345😀/\n/x";
  for (let inside = 0; inside <= awkward.length; inside++) {
    const chars = 2 ** 18 - inside;
    const words = Math.floor(chars / 12) - 1;
    const rest = " ".padEnd(chars - words * 12, "x") + awkward;
    const text = " information".repeat(words) + rest;
    expect(countText(text, { model: "gpt-5" })).toBe(words + reference(rest));
  }
});

test("a run of many megabytes, of any one kind of character, is estimated", () => {
  for (const piece of ["a", "A", " ", "漢", "ক"]) {
    expect(countText(piece.repeat(8_000_000), { model: "gpt-5" })).toBeGreaterThan(50_000);
  }
});

test("a text of megabytes that a model could take is counted exactly", () => {
  const messages = [{ role: "user", content: " hello".repeat(900_000) }];
  expect(countTokens({ model: "gpt-4.1", messages })).toMatchObject({
    total: 900_007,
    exact: true,
  });
});

test("importing the package loads nothing large, and counting loads only its own vocabulary", () => {
  const script = `
    const { countText } = require("./src/index.ts");
    const loaded = () => Object.keys(require.cache).flatMap((path) => /\\w+00k_base|claude\\.json|tiktoken_bg|fflate|image-size/.exec(path) ?? []);
    const before = loaded();
    countText("hello", { model: "gpt-5" });
    console.log(JSON.stringify([before, loaded()]));`;
  const printed = execFileSync(process.execPath, ["--import", "tsx", "-e", script], {
    cwd: new URL("..", import.meta.url),
  });
  expect(JSON.parse(printed)).toEqual([[], ["o200k_base", "tiktoken_bg"]]);
});

import { clipText } from "@elbowroom/truncator";
import fc from "fast-check";
import { get_encoding } from "tiktoken";
import { expect, test } from "vitest";
import { countText } from "./support/chat.js";

const MARKER = /\n?\[\.\.\. (\d+) characters cut \.\.\.\]\n?/;
const lines = Array.from({ length: 2000 }, (_, at) => `line ${at} of the log`);
const log = lines.join("\n");

test("text that fits is unchanged", () => {
  expect(clipText(log, { maxTokens: countText(log), countText })).toBe(log);
});

test("it keeps whole lines, 40% from the head and 60% from the tail, and uses the room", () => {
  const clipped = clipText(log, { maxTokens: 1000, countText });
  const [head, cut, tail] = clipped.split(MARKER);
  expect(head.split("\n")).toEqual(lines.slice(0, head.split("\n").length));
  expect(tail.split("\n")).toEqual(lines.slice(-tail.split("\n").length));
  expect(head.length / (head.length + tail.length)).toBeCloseTo(0.4, 1);
  expect(head.length + 1 + Number(cut) + tail.length).toBe(log.length);
  expect(countText(clipped)).toBeGreaterThan(980);
});

test("text that is clipped twice says how much of the original is missing", () => {
  const once = clipText(log, { maxTokens: 1000, countText });
  const [head, cut, tail] = clipText(once, { maxTokens: 100, countText }).split(MARKER);
  expect(Math.abs(head.length + Number(cut) + tail.length - log.length)).toBeLessThan(4);
});

test.for(["😀", "👨‍👩‍👧‍👦", "🇳🇴", "e\u0301", "👍🏽"])("no cut falls inside %s", (character) => {
  for (let maxTokens = 12; maxTokens < 60; maxTokens++) {
    const [head, , tail] = clipText(character.repeat(500), { maxTokens, countText }).split(MARKER);
    expect([head, tail].map((end) => end.replaceAll(character, ""))).toEqual(["", ""]);
  }
});

test("a limit too small for the marker gives an ellipsis, or nothing", () => {
  expect([1, 0].map((maxTokens) => clipText(log, { maxTokens, countText }))).toEqual(["...", ""]);
});

test("any text comes back well-formed, within the limit and stable, whatever the counter", () => {
  const encoding = get_encoding("o200k_base");
  const counters = fc.constantFrom(
    countText,
    (text) => encoding.encode_ordinary(text).length,
    (text) => Buffer.byteLength(text),
    (text) => text.split(/\s+/).filter(Boolean).length,
  );
  const unit = fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom("\n", "\r\n", " "));
  const texts = fc.array(unit, { maxLength: 80, size: "max" }).map((units) => units.join(""));
  fc.assert(
    fc.property(texts, fc.nat(200), counters, (text, maxTokens, countText) => {
      const clipped = clipText(text, { maxTokens, countText });
      expect(countText(clipped)).toBeLessThanOrEqual(maxTokens);
      expect(clipped.isWellFormed()).toBe(true);
      expect(clipText(clipped, { maxTokens, countText })).toBe(clipped);
    }),
    { seed: 1, numRuns: 400 },
  );
});

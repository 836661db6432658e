// A result that is shortened stays true.
import { clipText, maskToolResults, truncateToFit } from "@elbowroom/truncator";
import fc from "fast-check";
import { expect, test } from "vitest";

const answered = (result, input = { order: "A17" }) => [
  { role: "user", content: "Go." },
  {
    role: "assistant",
    tool_calls: [
      { id: "a", type: "function", function: { name: "act", arguments: JSON.stringify(input) } },
    ],
  },
  {
    role: "tool",
    tool_call_id: "a",
    content: typeof result === "string" ? result : JSON.stringify(result, null, 1),
  },
];
const masked = (result) => maskToolResults(answered(result), { keepLast: 0 })[2].content;
const log = Array.from({ length: 40 }, (_, n) => ({ step: n, id: `ev${n}`, text: "checked" }));
const terms = (from) =>
  Array.from({ length: 30 }, (_, n) => `Clause ${from + n} applies to this fare.`).join(" ");
const countText = (text) => text.length;

test.each([
  [{ status: "declined", reason: "over limit", log }, /declined.*over limit/],
  [{ log, ergebnis: "abgelehnt", grund: "Limit überschritten" }, /abgelehnt.*überschritten/],
  [{ 規約: "あ".repeat(900), 結果: "却下", 理由: "上限超過" }, /却下.*上限超過/],
  [{ terms: terms(0), data: { log, booking: { ref: "QX7-4421", log } } }, /QX7-4421/],
  [[{ log, status: "declined" }], /declined/],
  [{ ...Object.fromEntries(log.map(({ id }) => [id, "fine"])), refundId: "rf" }, /"rf"/],
  [`${terms(0)} Your reference is QX7-4421. ${terms(30)}`, /reference is QX7-4421/],
  [`${terms(0)}\nErstattung abgelehnt\n${terms(30)}`, /abgelehnt/],
  [`Command running in background with ID: b41\n${terms(0)}`, /ID: b41/],
  [`${"規約が適用されます。".repeat(90)}予約番号はJP88213です。${"以上。".repeat(90)}`, /JP88213/],
])("a mask keeps the outcome (%#)", (result, outcome) => {
  const mask = masked(result);
  expect(mask).toMatch(outcome);
  expect(mask).toMatch(/^.{0,400}$/);
  expect(masked(mask)).toBe(mask);
});

test("a mask does not repeat the call's arguments", () => {
  expect(masked({ order: "A17", paid: false, log }).split("It said")[1]).not.toContain("A17");
});

test("clipped JSON holds whole records, with their big integers, and counts the rest", () => {
  const record = (n) => `{"id":123456789012345678${n % 10},"name":"n${n}","total":${n * 7}}`;
  const records = Array.from({ length: 200 }, (_, n) => record(n));
  const text = `{"page":1,"orders":[${records.join(", ")}],"next":"p2"}`;
  const once = truncateToFit(answered(text), { maxTokens: 2_000, countText })[2].content;
  for (const clipped of [once, clipText(once, { maxTokens: 700, countText })]) {
    const { orders, next } = JSON.parse(clipped);
    const shown = orders.filter((order) => typeof order === "object");
    expect([shown.length > 5, next]).toEqual([true, "p2"]);
    for (const { name } of shown) expect(clipped).toContain(record(Number(name.slice(1))));
    expect(clipped).toContain(`${200 - shown.length} of 200 items left out`);
  }
});

test("any JSON is clipped to valid JSON within its size, or to the marker alone", () => {
  const values = fc.array(fc.jsonValue({ depthSize: "medium" }), { minLength: 1, size: "medium" });
  fc.assert(
    fc.property(values, fc.integer({ min: 40, max: 900 }), (value, maxTokens) => {
      const clipped = clipText(JSON.stringify(value, null, 1), { maxTokens, countText });
      expect(clipped.length).toBeLessThanOrEqual(maxTokens);
      if (!/^\[\.\.\. \d+ characters cut/.test(clipped)) JSON.parse(clipped);
    }),
    { seed: 1, numRuns: 100 },
  );
});

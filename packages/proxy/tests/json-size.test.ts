import fc from "fast-check";
import { expect, test } from "vitest";
import { JsonSize } from "../src/calls/json-size.js";

const MAX_DEPTH = 200;
const awkward = fc.string({ unit: fc.constantFrom(...'"\\[]{},aé') });
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    awkward,
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(awkward, tie("value"), { maxKeys: 3 }),
  ),
}));
const inside = (json) => (typeof json === "object" ? Object.values(json) : undefined);
const valuesOf = (json) =>
  inside(json)?.reduce((sum, one) => sum + valuesOf(one), inside(json).length || 1) ?? 0;
const depthOf = (json) => (inside(json) ? 1 + Math.max(0, ...inside(json).map(depthOf)) : 0);

test("JSON's size and depth are the parsed value's, wherever its text is split", () => {
  fc.assert(
    fc.property(value, fc.infiniteStream(fc.nat(5)), fc.nat(4), (json, lengths, depthLeft) => {
      const outer = MAX_DEPTH - depthLeft;
      const bytes = Buffer.from(JSON.stringify(json));
      const size = new JsonSize();
      size.push(Buffer.from("[".repeat(outer)));
      const read = () => {
        for (let at = 0, end = 0; at < bytes.length; at = end) {
          end = at + lengths.next().value;
          size.push(bytes.subarray(at, end));
        }
        return size.values - outer;
      };
      if (depthOf(json) > depthLeft) expect(read).toThrow("nested deeper");
      else expect(read()).toBe(valuesOf(json));
    }),
    { seed: 1, numRuns: 2_000 },
  );
});

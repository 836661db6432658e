import fc from "fast-check";
import { expect, test } from "vitest";
import { JsonSize } from "../src/body/json-size.js";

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
    fc.property(value, fc.infiniteStream(fc.nat(5)), fc.nat(4), (json, lengths, maxDepth) => {
      const text = JSON.stringify(json);
      const size = new JsonSize();
      let isTooDeep = false;
      for (let at = 0; at < text.length && !isTooDeep; ) {
        const piece = text.slice(at, at + lengths.next().value);
        at += piece.length;
        isTooDeep = size.push(piece, maxDepth) !== undefined;
      }
      expect(isTooDeep).toBe(depthOf(json) > maxDepth);
      if (!isTooDeep) expect(size.values).toBe(valuesOf(json));
    }),
    { seed: 1, numRuns: 2_000 },
  );
});

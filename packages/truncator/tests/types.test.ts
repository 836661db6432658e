import { expect, test } from "vitest";
import { typeErrors } from "../../messages/tests/support/type-errors.js";

test("the SDKs' own types pass through every cut with no cast", () => {
  expect(typeErrors(new URL("types.test-d.ts", import.meta.url))).toEqual([]);
});

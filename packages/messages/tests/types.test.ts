import { expect, test } from "vitest";
import { typeErrors } from "./support/type-errors.js";

test("the SDKs' own types go in and come out with no cast", () => {
  expect(typeErrors(new URL("types.test-d.ts", import.meta.url))).toEqual([]);
});

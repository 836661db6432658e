import { test } from "vitest";
import { findProgram, run } from "./support/run.js";

test("actionlint finds no fault in the GitHub workflows", async ({ skip }) => {
  await run(findProgram("actionlint") ?? skip("actionlint is not on the PATH"), []);
});

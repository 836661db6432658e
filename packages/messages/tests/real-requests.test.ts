import { existsSync, readFileSync } from "node:fs";
import { detectFormat, repair, validate } from "@elbowroom/messages";
import { expect, test } from "vitest";

const file = new URL("../../../../shared/data/requests.jsonl", import.meta.url);

test("requests that providers accepted have no problem, and need no repair", ({ skip }) => {
  skip(!existsSync(file), "the shared data is not beside the repository");
  const rows = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(rows.length).toBeGreaterThan(0);
  for (const { request, format } of rows) {
    expect(validate(request, { format })).toEqual([]);
    expect(validate(request)).toEqual([]);
    expect(repair(request).request).toBe(request);
    if (/"(tool_use|tool_calls|function_call|functionCall)"/.test(JSON.stringify(request))) {
      expect(detectFormat(request)).toBe(format);
    }
  }
});

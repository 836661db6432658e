import { detectFormat, repair, validate } from "@elbowroom/messages";
import { expect, test } from "vitest";
import { NO_DATA, openData } from "../../../scripts/benchmarks/data.js";

const data = openData();

test("requests that providers accepted have no problem, and need no repair", ({ skip }) => {
  skip(!data, NO_DATA);
  const rows = data.lines("requests.jsonl");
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

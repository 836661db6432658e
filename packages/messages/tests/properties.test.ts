import { detectFormat, repair, validate } from "@elbowroom/messages";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anySteps, deepFreeze, FORMATS, runs, soundSteps } from "./support/histories.js";
import { judge } from "./support/judges.js";
import { holds, render } from "./support/render.js";

describe.for(FORMATS)("%s", (format) => {
  test("a sound history has no problems, and repair returns the same object", async () => {
    const property = fc.asyncProperty(soundSteps, async (steps) => {
      const request = deepFreeze(render(format, steps));
      await judge(format, request);
      expect(validate(request, { format })).toEqual([]);
      expect(repair(request).request).toBe(request);
      if (steps.some(({ kind }) => kind === "result")) {
        expect(detectFormat(request)).toMatch(format.replace("-prompt", ""));
      }
    });
    await fc.assert(property, runs(40));
  });

  test("repair makes any history valid, keeps all that was said, and is idempotent", async () => {
    const property = fc.asyncProperty(anySteps, async (steps) => {
      const given = deepFreeze(render(format, steps));
      const { request, changes } = repair(given, { format });
      expect(validate(request, { format })).toEqual([]);
      await judge(format, request);
      expect(changes.map(({ path }) => path)).toEqual(
        validate(given, { format }).map(({ path }) => path),
      );
      expect(repair(request, { format }).request).toBe(request);
      const lost = steps.filter(({ kind, text }) => kind !== "result" && !holds(request, text));
      expect(lost).toEqual([]);
    });
    await fc.assert(property, runs(100));
  });

  test("the second opinion refuses a call with no result, as validate does", async () => {
    const request = render(format, [
      { kind: "user", text: "Go." },
      { kind: "reply", text: "", calls: [{ id: "a", name: "run", input: {} }] },
      { kind: "user", text: "Stop." },
    ]);
    await expect(judge(format, request)).rejects.toThrow();
    expect(validate(request, { format }).map(({ code }) => code)).toEqual(["missing-result"]);
  });
});

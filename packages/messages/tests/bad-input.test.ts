import { detectFormat, InvalidInputError, repair, validate } from "@elbowroom/messages";
import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMATS, runs, soundSteps } from "./support/histories.js";
import { render } from "./support/render.js";

const user = { role: "user", content: "Hi." };
const cycle = { type: "hologram" };
cycle.self = cycle;
const nested = Array.from({ length: 100_000 }).reduce((inner) => ({ inner }), {});
const call = (input) => ({
  role: "assistant",
  content: [{ type: "tool_use", id: "a", name: "run", input }],
});

test.for([
  ["no conversation", { temperature: 1 }, "request"],
  ["null", null, "request"],
  ["a list that is a number", { messages: 7 }, "messages"],
  ["a message that is a string", [user, "hello"], "[1]"],
  ["an unknown role", { messages: [{ role: "wizard", content: "" }] }, "messages[0].role"],
  ["content that is a number", [{ role: "user", content: 7 }], "[0].content"],
  ["two formats", [call({}), { role: "tool", tool_call_id: "a", content: "" }], "[1]"],
  ["a call from the user", [{ ...call({}), role: "user" }], "[0].role"],
  [
    "a result from the model",
    [{ role: "model", parts: [{ functionResponse: { name: "f" } }] }],
    "[0].role",
  ],
  ["a cycle", [{ role: "user", content: [cycle] }], "[0].content[0]"],
  ["deep nesting", [user, call(nested)], "[1].content[0].input"],
])("%s is refused, with its place", ([, request, path]) => {
  for (const action of [detectFormat, validate, repair]) {
    expect(() => action(request)).toThrow(expect.objectContaining({ code: "INVALID_INPUT", path }));
  }
});

test("an unknown format is refused, and the known ones are listed", () => {
  expect(() => validate([user], { format: "cobol" })).toThrow(
    /format: expected one of .*anthropic/,
  );
});

/** A copy with junk in place of the value that `choices` leads to. */
function corrupt(value, [choice, ...choices], junk) {
  const keys = typeof value === "object" && value ? Object.keys(value) : [];
  if (choice === undefined || keys.length === 0) return junk;
  const key = keys[choice % keys.length];
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: corrupt(value[key], choices, junk),
  });
}

test.for(FORMATS)("%s: junk anywhere gives a valid request or a typed error", (format) => {
  const way = fc.array(fc.nat(), { minLength: 2, maxLength: 7 });
  const property = fc.property(
    soundSteps,
    way,
    fc.jsonValue({ maxDepth: 2 }),
    (steps, choices, junk) => {
      const given = corrupt(JSON.parse(JSON.stringify(render(format, steps))), choices, junk);
      let request;
      try {
        ({ request } = repair(given, { format }));
      } catch (error) {
        return void expect(error).toBeInstanceOf(InvalidInputError);
      }
      expect(validate(request, { format }).filter(({ code }) => code !== "no-messages")).toEqual(
        [],
      );
    },
  );
  fc.assert(property, runs(150));
});

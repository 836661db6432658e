import {
  checkBoolean,
  checkDuration,
  checkObject,
  checkText,
  unexpected,
} from "../check-option.js";
import { invalidInput } from "../errors.js";

/** One argument of a tool. Every number is a time in milliseconds. */
export type ArgumentSchema =
  | { type: "string" | "boolean"; description: string }
  | { type: "number"; description: string; minimum: 0 }
  | { type: "array"; description: string; items: { type: "string" } };

/** The JSON Schema of a tool's arguments. */
export type InputSchema = {
  type: "object";
  properties: Record<string, ArgumentSchema>;
  required: string[];
  additionalProperties: false;
};

/** Checks `args` against `schema`. Models in strict mode send null for what they leave out. */
export function readArguments(schema: InputSchema, args: unknown): Record<string, unknown> {
  checkObject("arguments", args);
  const given = Object.entries(args as object).filter(
    ([, value]) => value !== null && value !== undefined,
  );
  for (const [name, value] of given) {
    const type = Object.hasOwn(schema.properties, name) ? schema.properties[name]?.type : undefined;
    if (type === "string") checkText(name, value);
    else if (type === "number") checkDuration(name, value);
    else if (type === "boolean") checkBoolean(name, value);
    else if (type === "array") checkList(name, value);
    else
      throw invalidInput(
        name.slice(0, 80),
        `no such argument. Use ${Object.keys(schema.properties).join(", ")}.`,
      );
  }
  const values = Object.fromEntries(given);
  const missing = schema.required.find((name) => !(name in values));
  if (missing) throw invalidInput(missing, "this argument is required.");
  return values;
}

function checkList(name: string, value: unknown): void {
  if (!Array.isArray(value)) throw unexpected(name, "a list of strings", value);
  for (const [index, item] of value.entries()) checkText(`${name}[${index}]`, item);
}

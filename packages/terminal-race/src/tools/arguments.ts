import { checkBoolean, checkDuration, checkList, checkObject, checkText } from "../check.js";
import { invalidInput } from "../errors.js";

const MAX_NAMES_CHARS = 200;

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

/**
 * Checks `args` against `schema`. Models in strict mode send null for what they leave out, and some
 * clients add arguments of their own: those are dropped, and `remark` says so.
 */
export function readArguments(
  schema: InputSchema,
  args: unknown,
): { values: Record<string, unknown>; remark: string | undefined } {
  checkObject("arguments", args);
  const values: Record<string, unknown> = {};
  const unknown: string[] = [];
  for (const [name, value] of Object.entries(args as object)) {
    if (value === null || value === undefined) continue;
    const type = Object.hasOwn(schema.properties, name) ? schema.properties[name]?.type : undefined;
    if (type === "string") checkText(name, value);
    else if (type === "number") checkDuration(name, value);
    else if (type === "boolean") checkBoolean(name, value);
    else if (type === "array") checkList(name, value);
    if (type) values[name] = value;
    else unknown.push(name);
  }
  const ignored = unknown.join(", ").slice(0, MAX_NAMES_CHARS);
  const known = Object.keys(schema.properties).join(", ");
  const remark = ignored ? `Ignored ${ignored}: no such argument. Use ${known}.` : undefined;
  const missing = schema.required.find((name) => !(name in values));
  if (missing) throw invalidInput(missing, `this argument is required. ${remark ?? ""}`.trim());
  return { values, remark };
}

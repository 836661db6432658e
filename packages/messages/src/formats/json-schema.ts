import { fields } from "../fields.js";

/** A tool's schema as JSON Schema, where a framework lets it be a Zod schema or the like. */
export function toJsonSchema(schema: unknown): unknown {
  const { jsonSchema, "~standard": standard } = fields(schema);
  if (!standard) return jsonSchema ?? schema;
  try {
    const converter = fields(standard).jsonSchema as { input(options: object): unknown };
    return converter.input({ target: "draft-07" });
  } catch {
    // Older libraries cannot print themselves.
    return undefined;
  }
}

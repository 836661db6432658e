import { asText, type Fields, fields, items } from "@elbowroom/messages/internal";
import type { ToolSchema } from "./rules.js";
import { SchemaRefs } from "./schema-refs.js";

/** A function as OpenAI's models read it: a TypeScript type, as its Harmony format documents. */
export function renderOpenAiTool({ name, description, parameters }: ToolSchema): string {
  const refs = new SchemaRefs(parameters);
  const argument = refs.expand(parameters, (schema) =>
    Object.keys(fields(schema.properties)).length === 0
      ? ""
      : `_: ${comment(schema.description)}${renderType(schema, refs)}`,
  );
  return `${comment(description)}type ${name} = (${argument}) => any;\n\n`;
}

function comment(text: unknown): string {
  if (typeof text !== "string" || text.trim() === "") return "";
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "")
    .map((line) => `// ${line}\n`)
    .join("");
}

function renderType(schema: Fields, refs: SchemaRefs): string {
  const render = (node: unknown) => refs.expand(node, (inner) => renderType(inner, refs));
  const variants = items(schema.anyOf ?? schema.oneOf ?? schema.allOf);
  if (variants.length > 0) return variants.map(render).join(" | ");
  const values = "const" in schema ? [schema.const] : items(schema.enum);
  if (values.length > 0) return values.map((value) => JSON.stringify(value)).join(" | ");
  if (Array.isArray(schema.type)) {
    // What is nested is written once: once for each type would double the work at every level.
    const { properties, items: element } = schema;
    return [...new Set(schema.type)]
      .map((type) =>
        renderType(type === "object" ? { type, properties } : { type, items: element }, refs),
      )
      .join(" | ");
  }
  if (schema.properties) return renderObject(schema, refs);
  if (schema.type === "array") return `${render(schema.items)}[]`;
  if (schema.type === "integer") return "number";
  return typeof schema.type === "string" ? schema.type : "any";
}

function renderObject(schema: Fields, refs: SchemaRefs): string {
  const required = new Set(items(schema.required));
  const lines = Object.entries(fields(schema.properties)).map(([name, node]) =>
    refs.expand(node, (property) => {
      const declaration = `${name}${required.has(name) ? "" : "?"}: ${renderType(property, refs)},`;
      const fallback = "default" in property ? ` // default: ${asText(property.default)}` : "";
      return `${comment(property.title)}${comment(property.description)}${declaration}${fallback}\n`;
    }),
  );
  const body = lines.join("");
  // With no comment among them, the properties share one line.
  return body.includes("// ") ? `{\n${body}}` : `{ ${body.slice(0, -2).replaceAll("\n", " ")} }`;
}

/** A response schema as the model reads it: JSON, less what the sampler enforces by itself. */
export function renderOpenAiSchema(schema: unknown): string {
  return JSON.stringify(schema, (key, value) =>
    (key === "required" && Array.isArray(value)) || (key === "additionalProperties" && !value)
      ? undefined
      : value,
  );
}

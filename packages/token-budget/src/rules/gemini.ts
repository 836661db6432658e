import { asText, type Fields, fields, items } from "@elbowroom/messages/internal";
import { parseJson } from "../json.js";
import { geminiMedia } from "../media/media-costs.js";
import { TOKENIZERS } from "../text/tokenizers.js";
import { FRAMING } from "./framing.js";
import type { Count, Rules } from "./rules.js";
import { SchemaRefs } from "./schema-refs.js";

/** The parts of a JSON Schema that Gemini's own schema type has room for. */
const KEPT_KEYWORDS = ["description", "enum", "format", "nullable", "required", "type"];

/** A schema as Gemini holds it: references expanded, and other keywords dropped. */
function normalize(node: unknown, refs: SchemaRefs): Fields {
  return refs.expand(node, (schema) => {
    const kept: Record<string, unknown> = {};
    for (const keyword of KEPT_KEYWORDS) if (schema[keyword]) kept[keyword] = schema[keyword];
    const properties = Object.entries(fields(schema.properties));
    const variants = items(schema.anyOf ?? schema.any_of ?? schema.oneOf ?? schema.allOf);
    if (properties.length > 0) {
      kept.properties = Object.fromEntries(
        properties.map(([key, property]) => [key, normalize(property, refs)]),
      );
    }
    if (variants.length > 0) kept.anyOf = variants.map((variant) => normalize(variant, refs));
    if (schema.items) kept.items = normalize(schema.items, refs);
    return kept;
  });
}

/** From 2.5, values are written as `{key:value}`, with a token on each side of a string. */
function countWritten(value: unknown, count: Count): number {
  if (typeof value === "string") return 2 + count(value);
  if (typeof value !== "object" || value === null) return count(asText(value));
  let tokens = 1;
  for (const [key, inner] of Object.entries(value)) {
    const isNested = typeof inner === "object" && inner !== null;
    if (!Array.isArray(value)) tokens += count(key) + (isNested ? 0 : 1);
    tokens += countWritten(inner, count) + (isNested ? 0 : 1);
  }
  return tokens;
}

/** Before 2.5, only a value's keys and strings are charged, as Google's SDK counts them. */
function countWords(value: unknown, count: Count, isSchema = false): number {
  if (typeof value !== "object" || value === null) return count(asText(value));
  let tokens = 0;
  for (const [key, inner] of Object.entries(value)) {
    if (!isSchema && !Array.isArray(value)) tokens += count(key);
    if (isSchema && key === "properties") {
      for (const [name, property] of Object.entries(fields(inner))) {
        tokens += count(name) + countWords(property, count, true);
      }
    } else tokens += countWords(inner, count, isSchema);
  }
  return tokens;
}

const NO_FRAMING = { message: 0, systemPrompt: 0, call: 0, tool: 0 };

/** The rules for Gemini. `name` is a bare name, or empty where no model is named. */
export function geminiRules(name: string): Rules {
  const isEarly = /^gemini-(?:1|2-0)/.test(name);
  const countValue = isEarly ? countWords : countWritten;
  const toValue = (input: unknown) =>
    typeof input === "string" ? (parseJson(input) ?? input) : input;
  const framing = isEarly ? NO_FRAMING : FRAMING.gemini;
  return {
    countText: TOKENIZERS.gemini,
    exactFraming: false,
    perRequest: 0,
    perMessage: framing.message,
    perSystemPrompt: framing.systemPrompt,
    calls(calls, count) {
      // The name is written twice: in the call and in its response.
      let tokens = 0;
      for (const { name, input } of calls) {
        tokens += framing.call + 2 * count(name) + countValue(toValue(input) ?? {}, count);
      }
      return tokens;
    },
    perResult: 0,
    resultText: (text, count) => countValue(text[0] === "{" ? toValue(text) : text, count),
    tool({ name, description = "", parameters }, count) {
      const schema = normalize(parameters, new SchemaRefs(parameters));
      if (isEarly) return count(name) + count(description) + countWords(schema, count, true);
      return framing.tool + count(name) + countWritten({ description, parameters: schema }, count);
    },
    toolPreamble: () => 0,
    // Google reports its own tools' prompts apart from the request's.
    builtInTool: () => 0,
    responseSchema(schema, count, request) {
      // A JSON Schema only constrains sampling; one in Gemini's own dialect is also charged.
      const { generationConfig, generation_config, config } = fields(request);
      const settings = fields(generationConfig ?? generation_config ?? config);
      if (settings.responseJsonSchema ?? settings.response_json_schema) return 0;
      return countWords(normalize(schema, new SchemaRefs(schema)), count, true);
    },
    thinkingPreamble: 0,
    reasoning(visibleTokens, signature) {
      if (signature === "") return visibleTokens;
      // Signatures come in two encodings. That of Vertex and of Gemini 2.5 is not charged (fitted).
      return signature.startsWith("C") ? 0 : Math.max(0, signature.length - 250) / 4.5;
    },
    keepsOldReasoning: false,
    media: geminiMedia(name),
  };
}

import type { Part } from "./entry.js";
import { asString, type Fields } from "./fields.js";

/** A tool that a request offers. */
export interface ToolDefinition {
  readonly name: string;
  readonly description: string | undefined;
  /** The JSON Schema of its arguments. */
  readonly parameters: unknown;
  /** It costs nothing until a tool search loads it. */
  readonly deferred: boolean;
  /** It is declared by an item of the list, and counted with that. */
  readonly isInList?: boolean;
  readonly strict: boolean;
  /** For a tool that the provider defines, its type, such as `web_search_20250305`. */
  readonly builtIn: string | undefined;
  readonly native: unknown;
}

/** What a request holds besides its messages. A bare list has none of it. */
export interface Settings {
  readonly model: string | undefined;
  /** The system prompt that stands outside the list. Empty if there is none. */
  readonly system: readonly Part[];
  readonly tools: readonly ToolDefinition[];
  readonly toolChoice: "auto" | "none" | "required" | `tool:${string}`;
  /** The JSON Schema that the reply must follow. */
  readonly responseSchema: unknown;
  readonly maxOutputTokens: number | undefined;
  /** The provider's own setting for reasoning, or `undefined` where that is off or unset. */
  readonly thinking: unknown;
}

/** Reads a definition. The formats differ in where it stands, and hardly in its fields. */
export function defineTool(native: unknown, spec: Fields, builtIn?: string): ToolDefinition {
  return {
    name: asString(spec.name) ?? builtIn ?? "",
    description: asString(spec.description),
    parameters:
      spec.parameters ??
      spec.input_schema ??
      spec.inputSchema ??
      spec.parametersJsonSchema ??
      spec.parameters_json_schema,
    deferred: spec.defer_loading === true,
    strict: spec.strict === true,
    builtIn,
    native,
  };
}

/** Reads a provider's word for how tools are chosen, and the name of the one that it forces. */
export function chooseTool(mode: unknown, name?: unknown): Settings["toolChoice"] {
  if (typeof name === "string") return `tool:${name}`;
  const word = asString(mode)?.toLowerCase() ?? "auto";
  if (word === "none") return word;
  return /auto|validated|unspecified/.test(word) ? "auto" : "required";
}

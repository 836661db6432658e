import { refuse } from "../../check-option.js";
import type { Part } from "../../entry.js";
import { asNumber, asString, type Fields, fields, isFields, items, patch } from "../../fields.js";
import { chooseTool, defineTool, type ToolDefinition } from "../../settings.js";
import { readEach } from "../../shape.js";
import { ALTERNATING, type Format } from "../format.js";
import { addEntries } from "../parts.js";
import { readGeminiPart, writeGeminiPart } from "./parts.js";

/** Gemini's `generateContent`, as the SDK takes it and as it goes over the wire. */
export const gemini: Format = {
  name: "gemini",
  results: "inOneMessage",
  mergesReplies: true,
  matchesByName: true,
  needsUserBeforeCall: true,
  refusesBlank: "message",
  placeholders: ALTERNATING,
  expand: expandContents,

  claims: (message) => message.parts !== undefined || message.role === "model",

  providerRole: (request) =>
    setting(request.config ?? request, "cachedContent") ? "holds" : undefined,

  read(message, index, entries) {
    const parts = readParts(message, ".parts");
    const role = asString(message.role)?.toLowerCase() || "user";
    const isReply = role === "model";
    if (!isReply && !/^(user|function|tool|system)$/.test(role))
      refuse(".role", "user or model", role);
    // Responses may stand anywhere in their turn.
    if (!isReply && parts.length > 1)
      parts.sort((a, b) => Number(b.kind === "result") - Number(a.kind === "result"));
    addEntries(entries, isReply ? "assistant" : role === "system" ? role : "user", parts, index);
  },

  write: (role, parts, source) =>
    patch(source ?? { role: role === "assistant" ? "model" : "user" }, {
      parts: parts.map(writeGeminiPart),
    }),

  emptyResult: ({ id, name, native }) => ({
    [fields(native).function_call ? "function_response" : "functionResponse"]: id
      ? { id, name }
      : { name },
  }),

  readSettings(request) {
    const config = request.config ?? request;
    const generation = request.config ?? setting(request, "generationConfig");
    const instruction = setting(config, "systemInstruction");
    const system = instruction ? (expandContents(instruction) ?? items(instruction)) : [];
    const calling = setting(setting(config, "toolConfig"), "functionCallingConfig");
    const thinking = setting(generation, "thinkingConfig");
    const { tools } = fields(config);
    return {
      model: asString(request.model),
      system: system.flatMap((content) => readParts(fields(content), "systemInstruction.parts")),
      tools: (isFields(tools) ? [tools] : items(tools)).flatMap(readTools),
      toolChoice: chooseTool(fields(calling).mode),
      responseSchema:
        setting(generation, "responseJsonSchema") ?? setting(generation, "responseSchema"),
      maxOutputTokens: asNumber(setting(generation, "maxOutputTokens")),
      thinking: setting(thinking, "thinkingBudget") === 0 ? undefined : thinking,
    };
  },
};

/** The wire format takes snake_case keys too. Gives the spelling that `owner` uses. */
export function spelling(owner: unknown, key: string): string {
  const snake = key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return snake in fields(owner) ? snake : key;
}

export function setting(owner: unknown, key: string): unknown {
  return fields(owner)[spelling(owner, key)] ?? undefined;
}

function readParts({ parts }: Fields, path: string): Part[] {
  return readEach(isFields(parts) ? [parts] : (parts ?? []), path, readGeminiPart);
}

/** The SDK also takes one content, a string, a part, or a list of strings and parts. */
function expandContents(contents: unknown): readonly unknown[] | undefined {
  const list = Array.isArray(contents) ? contents : [contents];
  const isPart = (item: unknown) =>
    typeof item === "string" || (isFields(item) && !("parts" in item || "role" in item));
  if (list.length === 0 || !list.every(isPart)) return isFields(contents) ? list : undefined;
  return [
    { role: "user", parts: list.map((text) => (typeof text === "string" ? { text } : text)) },
  ];
}

function readTools(tool: unknown): ToolDefinition[] {
  return Object.entries(fields(tool)).flatMap(([key, value]) => {
    if (!/^function_?declarations$/i.test(key))
      return isFields(value) ? defineTool(tool, {}, key) : [];
    return items(value).map((declaration) => defineTool(declaration, fields(declaration)));
  });
}

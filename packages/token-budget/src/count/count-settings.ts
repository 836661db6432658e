import type { ToolDefinition } from "@elbowroom/messages/entries";
import { asText, fields } from "@elbowroom/messages/internal";
import { Certainty, type Countable } from "./cost.js";

/** One tool's definition, in the provider's rendering. */
export const countableTool: Countable<ToolDefinition> = {
  record(tool, flat) {
    flat.add("tool");
    flat.add(tool.name);
    flat.addValue(tool.description);
    flat.addValue(tool.builtIn);
    flat.addValue(tool.parameters);
    flat.addValue(grammarOf(tool));
  },

  count(tool, sum) {
    const { rules, count } = sum;
    // A search that the caller runs is described by the caller, like any function.
    const isCallers = tool.builtIn === "tool_search" && tool.parameters;
    if (tool.builtIn && !isCallers) sum.tokens += rules.builtInTool(tool.builtIn);
    if (!tool.builtIn || tool.parameters) sum.tokens += rules.tool(tool, count);
    sum.tokens += count(asText(grammarOf(tool)));
    sum.doubt(tool.builtIn ? Certainty.guessed : Certainty.estimated);
  },
};

/** The grammar of one of OpenAI's free-text tools. */
function grammarOf({ native }: ToolDefinition): unknown {
  return fields(fields(native).custom ?? native).format;
}

/** The schema that the reply must follow. */
export const countableResponseSchema: Countable<{ schema: unknown; request: unknown }> = {
  record({ schema, request }, flat) {
    flat.add("response schema");
    // The rules also read what stands beside the schema.
    const { response_format, text, generationConfig } = fields(request);
    flat.addValue(response_format ?? fields(text).format ?? generationConfig ?? schema);
  },

  count({ schema, request }, sum) {
    sum.tokens += sum.rules.responseSchema(schema, sum.count, request);
    sum.doubt(Certainty.estimated);
  },
};

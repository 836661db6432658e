import type { ToolDefinition } from "@elbowroom/messages/entries";
import { Certainty } from "../cache/cost.js";
import { asText, fields } from "../json.js";
import type { Countable } from "./meter.js";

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

  count(tool, meter) {
    const { rules, count } = meter;
    // A search that the caller runs is described by the caller, like any function.
    const isCallers = tool.builtIn === "tool_search" && tool.parameters;
    if (tool.builtIn && !isCallers) meter.tokens += rules.builtInTool(tool.builtIn);
    if (!tool.builtIn || tool.parameters) meter.tokens += rules.tool(tool, count);
    meter.tokens += count(asText(grammarOf(tool)));
    meter.doubt(tool.builtIn ? Certainty.guessed : Certainty.estimated);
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

  count({ schema, request }, meter) {
    meter.tokens += meter.rules.responseSchema(schema, meter.count, request);
    meter.doubt(Certainty.estimated);
  },
};

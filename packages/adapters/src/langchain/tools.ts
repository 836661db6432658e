import { recallTool as definition, recall } from "@elbowroom/background-summarizer";
import { type StructuredTool, type ToolRuntime, tool } from "@langchain/core/tools";
import type { JsonSchema7Type } from "@langchain/core/utils/json_schema";
import type { ToolDefinition } from "../shared/tools.js";

/**
 * Turns plain tools into LangChain's.
 *
 * @example tools: toTools(terminalTools(terminal))
 */
export function toTools(definitions: readonly ToolDefinition[]): StructuredTool[] {
  return definitions.map((plain) =>
    tool(async (args, { signal }) => plain.execute(args, { signal }), {
      name: plain.name,
      description: plain.description,
      schema: schemaOf(plain),
    }),
  );
}

/** Lets the model search and read the agent's whole history, whatever was compacted. */
export const recallTool: StructuredTool = tool(
  (args, { state }: ToolRuntime<{ messages?: unknown }>) =>
    recall(state?.messages ?? [], args, { format: "langchain" }),
  { name: definition.name, description: definition.description, schema: schemaOf(definition) },
);

/** A copy, because LangChain's validator writes notes into the schema that it is given. */
function schemaOf({ inputSchema }: { inputSchema: object }): JsonSchema7Type {
  return structuredClone(inputSchema);
}

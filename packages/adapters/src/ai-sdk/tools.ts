import { recallTool as definition, recall } from "@elbowroom/background-summarizer";
import { jsonSchema, type ModelMessage, type Tool } from "ai";
import type { ToolDefinition } from "../shared/tools.js";
import { STAND_IN_MARK } from "../shared/tools.js";

/**
 * Turns plain tools into the AI SDK's, by name.
 *
 * @example tools: toTools(terminalTools(terminal))
 */
export function toTools(
  definitions: readonly ToolDefinition[],
): Record<string, Tool<unknown, string>> {
  return Object.fromEntries(
    definitions.map((plain): [string, Tool<unknown, string>] => [
      plain.name,
      {
        description: plain.description,
        inputSchema: jsonSchema(plain.inputSchema),
        execute: async (args, { abortSignal }) => plain.execute(args, { signal: abortSignal }),
      },
    ]),
  );
}

const PROVISIONAL = `${STAND_IN_MARK} An Elbowroom adapter answers again, from the history that it saw.`;

/**
 * Lets the model search and read the whole history, whatever was compacted. Name it `recall`.
 * Some frameworks show a tool only part of the history, so the middleware replaces its answer.
 */
export const recallTool: Tool<unknown, string> = {
  description: definition.description,
  inputSchema: jsonSchema(definition.inputSchema),
  execute: async (args, options) =>
    `${recall(numberedAsPrompt(options?.messages ?? []), args, { format: "ai-sdk" })}\n${PROVISIONAL}`,
};

/** Placeholders number messages as the middleware sees them: see `toRequest`. */
function numberedAsPrompt(messages: readonly ModelMessage[]): ModelMessage[] {
  const numbered: ModelMessage[] = [];
  for (const message of messages) {
    const last = numbered.at(-1);
    if (message.role === "system" && !last) continue;
    if (message.role === "tool" && last?.role === "tool") {
      numbered[numbered.length - 1] = { ...last, content: [...last.content, ...message.content] };
    } else numbered.push(message);
  }
  return numbered;
}

import type { BaseMessage } from "@langchain/core/messages";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import type { ModelRequest } from "langchain";
import { outputLimitOf } from "./chat-model.js";

/** A model call as the compactor reads it. `messages` is numbered as the agent's state is. */
export interface LangChainRequest {
  messages: BaseMessage[];
  systemPrompt: string;
  tools: object[];
  maxTokens: number | undefined;
}

// Turning a Zod schema into JSON Schema is too slow to repeat on every step.
const definitions = new WeakMap<object, object>();

export function toRequest(call: ModelRequest, model: object): LangChainRequest {
  return {
    messages: call.messages,
    systemPrompt: call.systemMessage.text,
    tools: call.tools.map(definitionOf),
    maxTokens: outputLimitOf(call.modelSettings ?? {}) ?? outputLimitOf(model),
  };
}

function definitionOf(tool: ModelRequest["tools"][number]): object {
  let definition = definitions.get(tool);
  try {
    definition ??= convertToOpenAITool(tool);
  } catch {
    // The model's own provider may still have a way to send it.
    definition = { name: tool.name, description: tool.description };
  }
  definitions.set(tool, definition);
  return definition;
}

import type { BaseMessage } from "@langchain/core/messages";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import type { ModelRequest } from "langchain";
import type { RecallAnswers } from "../shared/answer-recalls.js";
import { isRecall } from "../shared/tools.js";
import { nameOf, outputLimitOf, settingsOf } from "./chat-model.js";

/** A model call as the compactor reads it. `messages` is numbered as the agent's state is. */
export interface LangChainRequest {
  messages: BaseMessage[];
  model: string | undefined;
  systemMessage: BaseMessage | undefined;
  tools: object[];
  maxTokens: number | undefined;
  /** As the provider will get them. They may say that it holds the history. */
  modelSettings: object;
}

// Turning a Zod schema into JSON Schema is too slow to repeat on every step.
const definitions = new WeakMap<object, object>();

export function toRequest(
  call: ModelRequest,
  model: object,
  recalls: RecallAnswers,
): LangChainRequest {
  const request = {
    messages: call.messages,
    model: nameOf(model),
    systemMessage: call.systemMessage.text ? call.systemMessage : undefined,
    tools: call.tools.map(definitionOf),
    maxTokens: outputLimitOf(call.modelSettings ?? {}) ?? outputLimitOf(model),
    modelSettings: settingsOf(call, model),
  };
  const holdsRecall = call.messages.some(({ type, name }) => type === "tool" && isRecall(name));
  return holdsRecall ? recalls.answer(request, "langchain") : request;
}

function definitionOf(tool: ModelRequest["tools"][number]): object {
  const definition = definitions.get(tool) ?? convert(tool);
  definitions.set(tool, definition);
  return definition;
}

function convert(tool: ModelRequest["tools"][number]): object {
  const { extras, defer_loading = extras?.defer_loading } = Object(tool);
  try {
    const converted = convertToOpenAITool(tool);
    if (!defer_loading || !converted.function) return converted;
    return { ...converted, function: { ...converted.function, defer_loading } };
  } catch {
    // The model's own provider may still have a way to send it.
    return { name: tool.name, description: tool.description, defer_loading };
  }
}

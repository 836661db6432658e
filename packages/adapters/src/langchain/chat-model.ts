import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { copyWith } from "../shared/copy-with.js";

/** Fields that LangChain's providers keep by convention. No interface names them. */
interface Conventions {
  model?: unknown;
  modelName?: unknown;
  modelId?: unknown;
  maxTokens?: unknown;
  maxOutputTokens?: unknown;
  thinking?: { budget_tokens?: unknown };
  bound?: object;
  _getModelInstance?: () => Promise<object>;
}

/** ChatOpenAI keeps its settings again in each of these. */
const INNER_COPIES = ["fields", "completions", "responses"];

/** The provider's own model, from inside a binding or from a name such as `openai:gpt-5`. */
export async function chatModelOf(model: object): Promise<BaseChatModel> {
  const wrapper: Conventions = model;
  const inner = wrapper.bound ?? (await wrapper._getModelInstance?.());
  return inner ? chatModelOf(inner) : (model as BaseChatModel);
}

export function nameOf(model: object): string | undefined {
  const { model: name, modelName, modelId, ...rest }: Conventions = model;
  // A model made from a name has not loaded its provider yet.
  const configured = (rest as { _defaultConfig?: Conventions })._defaultConfig?.model;
  return [name, modelName, modelId, configured].find((value) => typeof value === "string");
}

export function outputLimitOf(model: object): number | undefined {
  const { maxTokens, maxOutputTokens }: Conventions = model;
  const limit = maxTokens ?? maxOutputTokens;
  return typeof limit === "number" && limit > 0 ? limit : undefined;
}

/** The model as it should write a summary: under `name`, briefly, and unheard by its callbacks. */
export function forSummary(
  model: BaseChatModel,
  name: string | undefined,
  maxOutputTokens: number,
): BaseChatModel {
  const thinkingTokens = Number((model as Conventions).thinking?.budget_tokens) || 0;
  const limit = maxOutputTokens + thinkingTokens;
  const changes = {
    ...(model.callbacks && { callbacks: undefined }),
    ...(name && { model: name, modelName: name }),
    ...("maxTokens" in model && { maxTokens: limit }),
    ...("maxOutputTokens" in model && { maxOutputTokens: limit }),
  };
  if (Object.keys(changes).length === 0) return model;
  const inner = Object.entries(model)
    .filter(([field, value]) => INNER_COPIES.includes(field) && value && !Array.isArray(value))
    .map(([field, value]) => [field, copyWith(value, changes)]);
  return copyWith(model, { ...changes, ...Object.fromEntries(inner) });
}

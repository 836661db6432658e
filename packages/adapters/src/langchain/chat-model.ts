import type { BaseChatModel } from "@langchain/core/language_models/chat_models";
import { copyWith } from "../shared/copy-with.js";

/** Fields that LangChain's providers keep by convention. No interface names them. */
interface ProviderFields {
  model?: unknown;
  modelName?: unknown;
  modelId?: unknown;
  maxTokens?: unknown;
  maxOutputTokens?: unknown;
  thinking?: { budget_tokens?: unknown };
  /** OpenRouter's, given as a field or passed through. */
  reasoning?: { max_tokens?: unknown };
  modelKwargs?: ProviderFields;
  bound?: object;
  config?: object;
  kwargs?: object;
  invocationParams?(options: object): object;
  _getModelInstance?: () => Promise<object>;
}

/** ChatOpenAI keeps its settings again in each of these. */
const INNER_COPIES = ["fields", "completions", "responses"];

/** Settings that suit one model and that another may refuse, as reasoning models do these first. */
const MODELS_OWN = [
  ...["temperature", "topP", "topK", "frequencyPenalty", "presencePenalty", "logitBias"],
  ...["logprobs", "topLogprobs", "reasoning", "reasoningEffort", "verbosity", "thinkingConfig"],
  ...["outputConfig", "modelKwargs", "invocationKwargs", "promptCacheRetention"],
];

/** The provider's own model, from inside a binding or from a name such as `openai:gpt-5`. */
export async function chatModelOf(model: object): Promise<BaseChatModel> {
  const wrapper: ProviderFields = model;
  const inner = wrapper.bound ?? (await wrapper._getModelInstance?.());
  return inner ? chatModelOf(inner) : (model as BaseChatModel);
}

export function nameOf(model: object): string | undefined {
  const { model: name, modelName, modelId, ...rest }: ProviderFields = model;
  // A model made from a name has not loaded its provider yet.
  const configured = (rest as { _defaultConfig?: ProviderFields })._defaultConfig?.model;
  return [name, modelName, modelId, configured].find((value) => typeof value === "string");
}

export function outputLimitOf(model: object): number | undefined {
  const { maxTokens, maxOutputTokens }: ProviderFields = model;
  const limit = maxTokens ?? maxOutputTokens;
  return typeof limit === "number" && limit > 0 ? limit : undefined;
}

/** The model's settings and the call's options, in the provider's own spelling where it gives one. */
export function settingsOf(call: { model: object; modelSettings?: object }, model: object): object {
  const options = { ...boundOptions(call.model), ...call.modelSettings };
  try {
    const params = Object.entries((model as ProviderFields).invocationParams?.(options) ?? {});
    return { ...options, ...Object.fromEntries(params.filter(([, value]) => value !== undefined)) };
  } catch {
    // If the settings are at fault, the live call will say so.
    return options;
  }
}

function boundOptions({ bound, config, kwargs }: ProviderFields): object {
  return bound ? { ...boundOptions(bound), ...config, ...kwargs } : {};
}

/** The model as it should write a summary: under `name`, briefly, and unheard by its callbacks. */
export function forSummary(
  model: BaseChatModel,
  name: string | undefined,
  maxOutputTokens: number,
): BaseChatModel {
  const isAnother = name !== undefined && name !== nameOf(model);
  const limit = maxOutputTokens + (isAnother ? 0 : reasoningBudgetOf(model));
  return withChanges(model, {
    ...(model.callbacks && { callbacks: undefined }),
    ...(isAnother && { ...withoutOwnSettings(model), model: name, modelName: name }),
    ...outputLimitFor(model, limit),
  });
}

/** The model with a lower limit on its reply, which still has to be above its reasoning budget. */
export function withOutputLimit(model: BaseChatModel, tokens: number): BaseChatModel {
  return withChanges(model, outputLimitFor(model, Math.max(tokens, reasoningBudgetOf(model) + 1)));
}

function reasoningBudgetOf(model: object): number {
  const { thinking, reasoning, modelKwargs }: ProviderFields = model;
  const own = Number(thinking?.budget_tokens ?? reasoning?.max_tokens) || 0;
  return own || (modelKwargs ? reasoningBudgetOf(modelKwargs) : 0);
}

function outputLimitFor(model: object, limit: number): object {
  return {
    ...("maxTokens" in model && { maxTokens: limit }),
    ...("maxOutputTokens" in model && { maxOutputTokens: limit }),
  };
}

function withChanges(model: BaseChatModel, changes: object): BaseChatModel {
  if (Object.keys(changes).length === 0) return model;
  const inner = Object.entries(model)
    .filter(([field, value]) => INNER_COPIES.includes(field) && value && !Array.isArray(value))
    .map(([field, value]) => [field, copyWith(value, changes)]);
  return copyWith(model, { ...changes, ...Object.fromEntries(inner) });
}

function withoutOwnSettings(model: object): object {
  return {
    ...Object.fromEntries(MODELS_OWN.filter((name) => name in model).map((name) => [name])),
    ...("defaultOptions" in model && { defaultOptions: {} }),
    ...("thinking" in model && { thinking: { type: "disabled" }, thinkingExplicitlySet: false }),
  };
}

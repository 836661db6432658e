import { asString, fields, omit, patch } from "../../fields.js";
import {
  allowsText,
  finishReasonOf,
  hasBlock,
  joinTexts,
  type PlainTextCodec,
} from "../plain-text.js";
import { aboveGatewayBudget } from "../reasoning-budget.js";

const TUNING = ["reasoning", "temperature", "topP", "topK", "presencePenalty", "frequencyPenalty"];
const PROVIDER_CONTEXT = [
  "instructions",
  "parallelToolCalls",
  "mcpServers",
  "container",
  "contextManagement",
  "cacheControl",
  "thinking",
  "thinkingConfig",
  "effort",
  "speed",
  "reasoning",
  "reasoningConfig",
  "reasoningEffort",
  "reasoningEffortUpdate",
  "reasoningMode",
  "reasoningSummary",
  "textVerbosity",
  "serviceTier",
  "promptCacheOptions",
  "promptCacheRetention",
];

export const aiSdkPlainText: PlainTextCodec = {
  forPlainText: (request) =>
    patch(omit(request, "responseFormat", "output", "stopSequences", "includeRawChunks"), {
      toolChoice: allowsText(request.toolChoice) ? request.toolChoice : undefined,
    }),

  withoutContext(request) {
    const options = Object.entries(fields(request.providerOptions)).map(([provider, settings]) => [
      provider,
      omit(settings, ...PROVIDER_CONTEXT),
    ]);
    return patch(
      omit(request, "tools", "toolChoice", "activeTools", "system", "instructions", ...TUNING),
      {
        providerOptions: options.length > 0 ? Object.fromEntries(options) : undefined,
      },
    );
  },

  withOutputLimit(request, tokens, addsThinking) {
    // Anthropic's own provider adds its budget to the limit, and a gateway's does not.
    const options = fields(request.providerOptions);
    const name = Object.keys(options).find((one) => fields(options[one]).reasoning);
    if (name === undefined) return patch(request, { maxOutputTokens: tokens });
    const [gateway, callers] = [fields(options[name]), request.maxOutputTokens];
    const { limit, settings } = aboveGatewayBudget(gateway, callers, tokens, addsThinking);
    const providerOptions = patch(options, { [name]: settings });
    return patch(request, { maxOutputTokens: limit, providerOptions });
  },

  readReply: ({ content, text, finishReason, usage }) => ({
    text: asString(text) ?? joinTexts(content),
    finishReason: finishReasonOf(fields(finishReason).unified ?? finishReason),
    usage,
    calledTool: hasBlock(content, "tool-call"),
  }),
};

import { asString, fields, omit, patch } from "../../fields.js";
import { allowsText, type Exchange, finishReasonOf, hasBlock, joinTexts } from "../exchange.js";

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

export const aiSdkExchange: Exchange = {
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

  withOutputLimit: (request, tokens) => patch(request, { maxOutputTokens: tokens }),

  readReply: ({ content, text, finishReason, usage }) => ({
    text: asString(text) ?? joinTexts(content),
    finishReason: finishReasonOf(fields(finishReason).unified ?? finishReason),
    usage,
    calledTool: hasBlock(content, "tool-call"),
  }),
};

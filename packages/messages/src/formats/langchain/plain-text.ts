import { fields, items, omit, patch } from "../../fields.js";
import { allowsText, finishReasonOf, joinTexts, type PlainTextCodec } from "../plain-text.js";
import { bodyOf } from "./envelope.js";

export const langchainPlainText: PlainTextCodec = {
  forPlainText: (request) =>
    patch(omit(request, "responseFormat"), {
      toolChoice: allowsText(request.toolChoice) ? request.toolChoice : undefined,
    }),

  withoutContext: (request) =>
    omit(request, "tools", "toolChoice", "system", "systemMessage", "systemPrompt"),

  // The limit belongs to the model object. A request has one only if the adapter has copied it.
  withOutputLimit: (request, tokens) =>
    request.maxTokens ? patch(request, { maxTokens: tokens }) : request,

  readReply(response) {
    const body = bodyOf(response);
    const about = { ...fields(body.additional_kwargs), ...fields(body.response_metadata) };
    const reason =
      fields(about.incomplete_details).reason ??
      about.finish_reason ??
      about.stop_reason ??
      about.finishReason ??
      about.stopReason;
    return {
      text: joinTexts(body.content),
      finishReason: finishReasonOf(reason),
      usage: body.usage_metadata,
      calledTool: items(body.tool_calls).length + items(body.invalid_tool_calls).length > 0,
    };
  },
};

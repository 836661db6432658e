import { fields, items, omit, patch } from "../../fields.js";
import {
  allowsText,
  type Exchange,
  finishReasonOf,
  joinTexts,
  OPENAI_TUNING,
} from "../exchange.js";

// The API refuses a lower limit.
const MIN_OUTPUT_TOKENS = 16;

export const openaiResponsesExchange: Exchange = {
  forPlainText: (request) =>
    patch(omit(request, "stream", "stream_options", "background", "background_options"), {
      tool_choice: allowsText(request.tool_choice) ? request.tool_choice : undefined,
      text: request.text ? omit(request.text, "format") : undefined,
    }),

  withoutContext: (request) =>
    omit(
      request,
      "tools",
      "tool_choice",
      "parallel_tool_calls",
      "max_tool_calls",
      "instructions",
      "prompt",
      "include",
      "reasoning",
      "text",
      "previous_response_id",
      "conversation",
      "context_management",
      ...OPENAI_TUNING,
    ),

  withOutputLimit: (request, tokens) =>
    patch(request, { max_output_tokens: Math.max(MIN_OUTPUT_TOKENS, tokens) }),

  readReply(response) {
    const output = items(response.output).map(fields);
    return {
      text: output
        .map((item) => (item.type === "message" ? joinTexts(item.content, "output_text") : ""))
        .join(""),
      finishReason: finishReasonOf(fields(response.incomplete_details).reason ?? response.status),
      usage: response.usage,
      calledTool: output.some((item) => item.call_id && item.execution !== "server"),
    };
  },
};

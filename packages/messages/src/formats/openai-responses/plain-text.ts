import { fields, items, omit, patch } from "../../fields.js";
import {
  allowsText,
  finishReasonOf,
  joinTexts,
  OPENAI_TUNING,
  type PlainTextCodec,
} from "../plain-text.js";
import { aboveGatewayBudget } from "../reasoning-budget.js";

// The API refuses a lower limit.
const MIN_OUTPUT_TOKENS = 16;

export const openaiResponsesPlainText: PlainTextCodec = {
  forPlainText: (request) =>
    patch(omit(request, "stream", "stream_options", "background", "background_options"), {
      tool_choice: allowsText(request.tool_choice) ? request.tool_choice : undefined,
      text: request.text ? omit(request.text, "format") : undefined,
    }),

  withoutContext(request) {
    const bare = omit(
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
    );
    // Under Codex's Responses-Lite header, the server refuses a request that lacks either of these.
    const { context } = fields(request.reasoning);
    const isLite = context && request.parallel_tool_calls === false;
    return isLite ? patch(bare, { reasoning: { context }, parallel_tool_calls: false }) : bare;
  },

  withOutputLimit(request, tokens, addsThinking) {
    const callers = request.max_output_tokens;
    const { limit, settings } = aboveGatewayBudget(request, callers, tokens, addsThinking);
    return patch(settings, { max_output_tokens: Math.max(MIN_OUTPUT_TOKENS, limit) });
  },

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

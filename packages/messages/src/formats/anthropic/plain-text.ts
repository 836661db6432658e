import { type Fields, omit, patch } from "../../fields.js";
import {
  allowsText,
  finishReasonOf,
  hasBlock,
  joinTexts,
  type PlainTextCodec,
} from "../plain-text.js";
import { aboveBudget } from "../reasoning-budget.js";

// These are valid only on the very request that they were given with, or write to a stored thread.
const FOR_ONE_CALL = ["fallback_credit_token", "diagnostics", "resumption", "thread", "compaction"];

export const anthropicPlainText: PlainTextCodec = {
  forPlainText(request) {
    const config = omit(request.output_config, "format");
    return patch(omit(request, "stream", "stop_sequences", "output_format", ...FOR_ONE_CALL), {
      tool_choice: allowsText(request.tool_choice) ? request.tool_choice : undefined,
      output_config: Object.keys(config).length > 0 ? config : undefined,
    });
  },

  withoutContext: (request) =>
    omit(
      request,
      "tools",
      "tool_choice",
      "system",
      "thinking",
      "output_config",
      "mcp_servers",
      "container",
      "context_management",
      "cache_control",
      "temperature",
      "top_p",
      "top_k",
      "speed",
      "fallbacks",
    ),

  withOutputLimit(request, tokens, addsThinking): Fields {
    const budgeted = { setting: request.thinking, key: "budget_tokens", limit: request.max_tokens };
    const { limit, setting } = aboveBudget(budgeted, tokens, addsThinking);
    return patch(request, { max_tokens: limit, thinking: setting });
  },

  readReply: (response) => ({
    text: joinTexts(response.content),
    finishReason: finishReasonOf(response.stop_reason),
    usage: response.usage,
    calledTool: hasBlock(response.content, "tool_use"),
  }),
};

import { asNumber, type Fields, fields, omit, patch } from "../../fields.js";
import { allowsText, type Exchange, finishReasonOf, hasBlock, joinTexts } from "../exchange.js";

// The API refuses a smaller budget, and one that is not below max_tokens.
const MIN_THINKING_TOKENS = 1024;

// These are valid only on the very request that they were given with, or write to a stored thread.
const FOR_ONE_CALL = ["fallback_credit_token", "diagnostics", "resumption", "thread", "compaction"];

export const anthropicExchange: Exchange = {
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
    const budget = asNumber(fields(request.thinking).budget_tokens) ?? 0;
    if (addsThinking && budget > 0) {
      const callers = asNumber(request.max_tokens) ?? 0;
      return patch(request, {
        max_tokens: Math.min(budget + tokens, callers > budget ? callers : Infinity),
      });
    }
    if (budget < tokens) return patch(request, { max_tokens: tokens });
    const budget_tokens = Math.max(MIN_THINKING_TOKENS, Math.floor(tokens / 2));
    const thinking =
      budget_tokens < tokens ? patch(request.thinking, { budget_tokens }) : undefined;
    return patch(request, { max_tokens: tokens, thinking });
  },

  readReply: (response) => ({
    text: joinTexts(response.content),
    finishReason: finishReasonOf(response.stop_reason),
    usage: response.usage,
    calledTool: hasBlock(response.content, "tool_use"),
  }),
};

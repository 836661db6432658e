import { asString, fields, items, omit, patch } from "../../fields.js";
import {
  allowsText,
  finishReasonOf,
  joinTexts,
  OPENAI_TUNING,
  type PlainTextCodec,
} from "../plain-text.js";
import { aboveGatewayBudget } from "../reasoning-budget.js";

const REASONING_MODEL = /^(ft:)?(gpt-([5-9]|\d\d(?!-turbo))|o\d)/;

export const openaiChatPlainText: PlainTextCodec = {
  forPlainText: (request) =>
    patch(
      omit(
        request,
        "stream",
        "stream_options",
        "stop",
        "n",
        "response_format",
        "prediction",
        "audio",
        "modalities",
      ),
      {
        tool_choice: allowsText(request.tool_choice) ? request.tool_choice : undefined,
        function_call: allowsText(request.function_call) ? request.function_call : undefined,
      },
    ),

  withoutContext: (request) =>
    omit(
      request,
      "tools",
      "tool_choice",
      "parallel_tool_calls",
      "functions",
      "function_call",
      "web_search_options",
      "reasoning_effort",
      "reasoning",
      "verbosity",
      "logprobs",
      "logit_bias",
      "frequency_penalty",
      "presence_penalty",
      ...OPENAI_TUNING,
      ...(REASONING_MODEL.test(`${request.model}`) ? ["max_tokens"] : []),
    ),

  withOutputLimit(request, tokens, addsThinking) {
    const callers = request.max_completion_tokens ?? request.max_tokens;
    const { limit, settings } = aboveGatewayBudget(request, callers, tokens, addsThinking);
    // OpenAI's reasoning models refuse the older key, and many other servers know only that one.
    const isOpenAis = /^(ft:)?(gpt-(?!oss)|o\d|chatgpt)/.test(asString(request.model) ?? "");
    const usesNewKey = request.max_completion_tokens || (!request.max_tokens && isOpenAis);
    return patch(settings, {
      max_completion_tokens: usesNewKey ? limit : undefined,
      max_tokens: usesNewKey ? undefined : limit,
    });
  },

  readReply(response) {
    const choice = fields(items(response.choices)[0]);
    const message = fields(choice.message);
    return {
      text: joinTexts(message.content),
      finishReason: message.refusal ? "refusal" : finishReasonOf(choice.finish_reason),
      usage: response.usage,
      calledTool: items(message.tool_calls).length > 0 || Boolean(message.function_call),
    };
  },
};

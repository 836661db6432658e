import type { FormatName } from "@elbowroom/messages";
import { asText, fields } from "@elbowroom/messages/internal";
import { openAiMedia } from "../media/media-costs.js";
import { TOKENIZERS } from "../text/tokenizers.js";
import { FRAMING } from "./framing.js";
import { renderOpenAiSchema, renderOpenAiTool } from "./openai-tools.js";
import type { Rules } from "./rules.js";

/** The instructions behind each hosted tool, fitted. */
const BUILT_IN_TOOLS: readonly [RegExp, number][] = [
  [/web_search/, 4_400],
  [/image_generation/, 1_600],
  [/code_interpreter|file_search|computer/, 1_000],
];

/** The rules for OpenAI's models. `name` is a bare name. */
export function openAiRules(
  name: string,
  vocabulary: "o200k_base" | "cl100k_base",
  format: FormatName | undefined,
): Rules {
  const reasons = /^(?:o\d|gpt-[5-9]|gpt-oss|codex)/.test(name) && !name.includes("-chat");
  const isChat = format === "openai-chat";
  // Open weights are served under each host's own template, with a system message of its choosing.
  const isOpenWeights = name.startsWith("gpt-oss");
  const framing = FRAMING.openAi;
  return {
    countText: TOKENIZERS[vocabulary],
    exactFraming:
      (isChat || format === "openai-responses") &&
      /^(?:gpt-[345]|o[134])/.test(name) &&
      !/search|audio|realtime|research|-pro|-chat|o1-(?:mini|preview)|0301/.test(name),
    // OpenAI's cookbook: three tokens and the role for each message, and three to start the reply.
    // Reasoning models start it in a way of their own.
    perRequest: isOpenWeights ? 70 : reasons ? framing.reasoningRequest : 3,
    perMessage: 4,
    perSystemPrompt: 4,
    calls(calls, count) {
      // The name is written twice: as the call's recipient and as the result's author.
      let tokens = 0;
      for (const call of calls) tokens += 2 * count(call.name) + count(asText(call.input));
      const perCall = reasons
        ? framing.reasoningCall
        : isChat
          ? framing.chatCall
          : framing.responsesCall;
      // Parallel calls are wrapped in one call to `multi_tool_use.parallel`.
      return tokens + calls.length * perCall + (calls.length > 1 ? framing.parallelCalls : 0);
    },
    perResult: 4,
    // The slashes that open a description share a token with the line break before them.
    tool: (tool, count) => count(renderOpenAiTool(tool).replace(/^\/\//, "")),
    // The `namespace functions` wrapper. Chat gives it a system message if there is none.
    toolPreamble(_, hasSystemPrompt) {
      if (!isChat) return reasons ? framing.responsesReasoningTools : framing.responsesTools;
      return (
        framing.chatTools + (hasSystemPrompt ? 0 : 4) + (reasons ? framing.chatReasoningTools : 0)
      );
    },
    builtInTool: (type) => BUILT_IN_TOOLS.find(([pattern]) => pattern.test(type))?.[1] ?? 300,
    responseSchema(schema, count, request) {
      const { response_format: chat, text } = fields(request);
      const { name, description } = fields(fields(chat).json_schema ?? fields(text).format);
      const heading = `# Response Formats\n\n## ${asText(name ?? "response")}\n\n`;
      const note = description ? `// ${asText(description)}\n` : "";
      return 1 + count(`${heading}${note}${renderOpenAiSchema(schema)}`);
    },
    thinkingPreamble: 0,
    // A summary is not what the model re-reads; the encrypted form is, less its envelope (fitted).
    reasoning: (visibleTokens, signature) =>
      signature ? Math.max(0, signature.length - 900) / 5.5 : visibleTokens,
    // OpenAI's reference: from gpt-5.6, `reasoning.context` defaults to `all_turns`.
    keepsOldReasoning: /^gpt-(?:5-[6-9]|[6-9])(?!\d)/.test(name),
    media: openAiMedia(name, format === "openai-responses"),
  };
}

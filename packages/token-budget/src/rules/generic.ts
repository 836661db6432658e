import { asText } from "@elbowroom/messages/internal";
import { spacedJson } from "../json.js";
import { genericMedia } from "../media/media-costs.js";
import { TOKENIZERS } from "../text/tokenizers.js";
import type { Rules } from "./rules.js";

/**
 * For every other model. Open models' chat templates differ, so these figures are on the high side
 * of the common ones, which write tools and calls as JSON and may add a system prompt of their own.
 */
export const genericRules: Rules = {
  countText: TOKENIZERS.generic,
  exactFraming: false,
  perRequest: 30,
  perMessage: 5,
  perSystemPrompt: 5,
  calls(calls, count) {
    let tokens = 0;
    for (const { name, input } of calls) tokens += 20 + count(name) + count(asText(input));
    return tokens;
  },
  perResult: 12,
  tool: ({ name, description, parameters }, count) =>
    count(spacedJson({ type: "function", function: { name, description, parameters } })),
  toolPreamble: () => 200,
  builtInTool: () => 1_000,
  responseSchema: (schema, count) => 30 + count(spacedJson(schema)),
  thinkingPreamble: 0,
  reasoning: (visibleTokens, signature) => Math.max(visibleTokens, signature.length / 6),
  keepsOldReasoning: true,
  media: genericMedia,
};

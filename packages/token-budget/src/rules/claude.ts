import { asText, fields, parseJson, spacedJson } from "../json.js";
import { claudeMedia } from "../media/media-costs.js";
import { TOKENIZERS } from "../text/tokenizers.js";
import type { Rules } from "./rules.js";

/** The tool-use system prompt, from Anthropic's pricing page: the first match applies. */
const TOOL_PREAMBLES: readonly [model: RegExp, auto: number, forced: number][] = [
  [/3-opus/, 530, 281],
  [/3-sonnet/, 159, 235],
  [/3-(?:5-)?haiku/, 264, 340],
  [/claude-3/, 346, 313],
  [/-4-[56](?!\d)/, 496, 588],
  [/opus-4-7/, 675, 804],
  [/opus-4-8|opus-5|fable|mythos/, 290, 410],
  [/-4(?!\d)/, 313, 315],
  [/-[5-9]/, 354, 474],
];
const UNKNOWN_PREAMBLE = [undefined, 496, 588] as const;

/** What Anthropic's pricing page gives for its own tools; the server tools are fitted. */
const BUILT_IN_TOOLS: readonly [RegExp, number][] = [
  [/^bash/, 245],
  [/^text_editor/, 700],
  [/^computer/, 1_200],
  [/^tool_search/, 200],
  [/^web_fetch/, 500],
];

/** The rules for Claude. `name` is a bare name, or empty where no model is named. */
export function claudeRules(name: string, isNewTokenizer: boolean): Rules {
  const [, auto, forced] = TOOL_PREAMBLES.find(([model]) => model.test(name)) ?? UNKNOWN_PREAMBLE;
  return {
    countText: TOKENIZERS[isNewTokenizer ? "claude-4.7" : "claude"],
    exactFraming: false,
    // All framing is fitted.
    perRequest: 3,
    perMessage: 4,
    perSystemPrompt: 0,
    calls(calls, count) {
      // A call is written as XML, with one element for each argument and strings unescaped.
      let tokens = 22;
      for (const { name, input } of calls) {
        const value = typeof input === "string" ? (parseJson(input) ?? { input }) : input;
        tokens += 12 + count(name);
        for (const [key, argument] of Object.entries(fields(value))) {
          tokens += 12 + count(key) + count(asText(argument));
        }
      }
      return tokens;
    },
    perResult: 14,
    tool: ({ name, description = "", parameters }, count) =>
      6 + count(spacedJson({ description, name, parameters })),
    toolPreamble: ({ toolChoice }) =>
      toolChoice === "auto" || toolChoice === "none" ? auto : forced,
    builtInTool: (type) => BUILT_IN_TOOLS.find(([pattern]) => pattern.test(type))?.[1] ?? 1_600,
    responseSchema: (schema, count) => 130 + count(spacedJson(schema)),
    thinkingPreamble: 29,
    // The signature holds the whole reasoning, of which the text may be a summary or absent.
    reasoning: (visibleTokens, signatureChars) =>
      Math.max(visibleTokens, (signatureChars - 300) / 6),
    // Anthropic's guide to thinking: Opus from 4.5 and Sonnet from 4.6 keep earlier turns' blocks.
    keepsOldReasoning: !/claude-3|haiku-4|sonnet-4(?!-6)|opus-4(?!-[5-9](?!\d))/.test(name),
    media: claudeMedia(isNewTokenizer),
  };
}

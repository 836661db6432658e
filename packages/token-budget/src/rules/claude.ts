import { asText, fields } from "@elbowroom/messages/internal";
import { parseJson, spacedJson } from "../json.js";
import { claudeMedia } from "../media/media-costs.js";
import { TOKENIZERS } from "../text/tokenizers.js";
import { FRAMING } from "./framing.js";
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

/**
 * What is written around each call and its result. Too few recorded requests have parallel calls for
 * a fit to tell this from the framing of their message.
 */
const CALL_TAGS = '<invoke name="">\n</invoke>\n<result>\n<output></output>\n</result>\n';

/** The rules for Claude. `name` is a bare name, or empty where no model is named. */
export function claudeRules(name: string, isNewTokenizer: boolean): Rules {
  const [, auto, forced] = TOOL_PREAMBLES.find(([model]) => model.test(name)) ?? UNKNOWN_PREAMBLE;
  const framing = FRAMING.claude;
  return {
    countText: TOKENIZERS[isNewTokenizer ? "claude-4.7" : "claude"],
    exactFraming: false,
    perRequest: framing.request,
    perMessage: framing.message,
    perSystemPrompt: 0,
    calls(calls, count) {
      // A call is written as XML, with one element for each argument and strings unescaped.
      let tokens = framing.calls;
      for (const { name, input } of calls) {
        const value = typeof input === "string" ? (parseJson(input) ?? { input }) : input;
        tokens += count(CALL_TAGS) + count(name);
        for (const [key, argument] of Object.entries(
          Array.isArray(value) ? value : fields(value),
        )) {
          tokens += framing.argument + count(key) + count(asText(argument));
        }
      }
      return tokens;
    },
    perResult: 0,
    tool: ({ name, description = "", parameters }, count) =>
      framing.tool + count(spacedJson({ description, name, parameters })),
    toolPreamble: ({ toolChoice }) =>
      toolChoice === "auto" || toolChoice === "none" ? auto : forced,
    builtInTool: (type) => BUILT_IN_TOOLS.find(([pattern]) => pattern.test(type))?.[1] ?? 1_600,
    responseSchema: (schema, count) => framing.responseSchema + count(spacedJson(schema)),
    thinkingPreamble: framing.thinking,
    // The signature holds the whole reasoning, of which the text may be a summary or absent.
    reasoning: (visibleTokens, signature) => Math.max(visibleTokens, (signature.length - 300) / 6),
    // Anthropic's guide to thinking: Opus from 4.5 and Sonnet from 4.6 keep earlier turns' blocks.
    keepsOldReasoning: !/claude-3|haiku-4|sonnet-4(?!-6)|opus-4(?!-[5-9](?!\d))/.test(name),
    media: claudeMedia(isNewTokenizer),
  };
}

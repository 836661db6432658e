import { type Fields, fields, items } from "../fields.js";

/** A model's reply, the same in every format. */
export interface Reply {
  readonly text: string;
  /** `length` if the output limit cut it off, `stop` if it ended, else the provider's own word. */
  readonly finishReason: string | undefined;
  /** The provider's usage object, as it came. */
  readonly usage: unknown;
  readonly calledTool: boolean;
}

/** How to ask a format's provider for plain text. Kept apart from `Format`, so bundlers can drop it. */
export interface PlainTextCodec {
  /** Without streaming, stop sequences, a forced tool or a response schema. The cache still holds. */
  forPlainText(request: Fields): Fields;
  /** Also without tools, a system prompt, or any setting that only some models take. */
  withoutContext(request: Fields): Fields;
  /** `addsThinking` leaves `tokens` for the text where a fixed thinking budget comes out of the limit. */
  withOutputLimit(request: Fields, tokens: number, addsThinking?: boolean): Fields;
  readReply(response: Fields): Reply;
}

/** In both of OpenAI's formats, what reasoning models, or all but the newest, refuse. */
export const OPENAI_TUNING = [
  "temperature",
  "top_p",
  "top_logprobs",
  "service_tier",
  "prompt_cache_options",
  "prompt_cache_retention",
];

/** The text of the blocks that have this type. */
export function joinTexts(content: unknown, type = "text"): string {
  if (typeof content === "string") return content;
  return items(content)
    .map((block) => (fields(block).type === type ? fields(block).text : ""))
    .join("");
}

export function hasBlock(content: unknown, type: string): boolean {
  return items(content).some((block) => fields(block).type === type);
}

export function finishReasonOf(word: unknown): string | undefined {
  if (typeof word !== "string") return undefined;
  if (
    /^(length|model_length|max_tokens|max_output_tokens|model_context_window_exceeded)$/i.test(word)
  )
    return "length";
  return /^(stop|end_turn|stop_sequence|completed)$/i.test(word) ? "stop" : word;
}

/** Whether a `tool_choice` leaves the model free to answer in text. */
export function allowsText(choice: unknown): boolean {
  const { type = choice, mode, allowed_tools } = fields(choice);
  const word = fields(allowed_tools).mode ?? mode ?? type;
  return word === "auto" || word === "none";
}

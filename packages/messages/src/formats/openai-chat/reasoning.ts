// OpenAI's own replies carry no reasoning. Each compatible server or gateway has its field for it.
import type { ReasoningPart } from "../../entry.js";
import { asString, type Fields, fields, items } from "../../fields.js";
import { isClaudes } from "../../models.js";

/** The fields that `readReasoning` reads, which hold the same thoughts and so go together. */
export const REASONING_KEYS = [
  "reasoning_content",
  "reasoning",
  "reasoning_details",
  "thinking_blocks",
];

/** What a reply that we make gives as its reasoning. */
export const MADE_REASONING = "Nothing to add.";

/** DeepSeek and Kimi refuse a reply without `reasoning_content`, where the others have it. */
export function madeReasoning(
  list: readonly unknown[],
  holderOf = (message: Fields) => message,
): Fields | undefined {
  const reasons = list.some((one) => typeof holderOf(fields(one)).reasoning_content === "string");
  return reasons ? { reasoning_content: MADE_REASONING } : undefined;
}

export function readReasoning(message: Fields): ReasoningPart | undefined {
  const plain = asString(message.reasoning_content || message.reasoning);
  const blocks = message.reasoning_details ?? message.thinking_blocks;
  return plain || blocks ? reasoningPart(plain, items(blocks).map(fields)) : undefined;
}

function reasoningPart(plain: string | undefined, details: Fields[]): ReasoningPart | undefined {
  const joined = (pick: (detail: Fields) => unknown) =>
    details.map((detail) => asString(pick(detail)) ?? "").join("");
  const text = plain || joined((detail) => detail.text ?? detail.summary ?? detail.thinking);
  const signature = joined((detail) => detail.signature ?? detail.data) || undefined;
  const mayBeClaudes = details.some(({ format }) => /^anthropic/.test(`${format ?? "anthropic"}`));
  if (!text && !signature) return undefined;
  return {
    kind: "reasoning",
    text,
    signature,
    boundToPrefix: mayBeClaudes && isClaudes(signature),
  };
}

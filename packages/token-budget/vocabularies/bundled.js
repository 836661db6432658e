// For browsers and workers, which have no `require`. Each stays one string until it is first used.
import claude from "@anthropic-ai/tokenizer/claude.json" with { type: "json" };
import cl100k from "tiktoken/encoders/cl100k_base";
import o200k from "tiktoken/encoders/o200k_base";

export const vocabularies = {
  o200k_base: () => o200k,
  cl100k_base: () => cl100k,
  claude: () => claude,
};

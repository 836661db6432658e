// For browsers and workers, which have no `require`. A vocabulary stays one string until it is used.
import claude from "@anthropic-ai/tokenizer/claude.json" with { type: "json" };
import { Unzlib } from "fflate";
import { imageSize } from "image-size";
import cl100k from "tiktoken/encoders/cl100k_base";
import o200k from "tiktoken/encoders/o200k_base";

export const bundled = {
  "tiktoken/encoders/o200k_base.json": () => o200k,
  "tiktoken/encoders/cl100k_base.json": () => cl100k,
  "@anthropic-ai/tokenizer/claude.json": () => claude,
  "image-size": () => ({ imageSize }),
  fflate: () => ({ Unzlib }),
};

// `require` is the only way to load a module both late and synchronously. Bundlers follow it too.
exports.bundled = {
  "tiktoken/encoders/o200k_base.json": () => require("tiktoken/encoders/o200k_base.json"),
  "tiktoken/encoders/cl100k_base.json": () => require("tiktoken/encoders/cl100k_base.json"),
  "@anthropic-ai/tokenizer/claude.json": () => require("@anthropic-ai/tokenizer/claude.json"),
  "image-size": () => require("image-size"),
  fflate: () => require("fflate"),
};

// `require` is the only way to load a module both late and synchronously. Bundlers follow it too.
exports.vocabularies = {
  o200k_base: () => require("tiktoken/encoders/o200k_base"),
  cl100k_base: () => require("tiktoken/encoders/cl100k_base"),
  claude: () => require("@anthropic-ai/tokenizer/claude.json"),
};

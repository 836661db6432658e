import { type Vocabulary, type VocabularyName, vocabularies } from "#vocabularies";
import { portableEncoder } from "./portable-encoder.js";

/** Splits and merges a text, and returns how many tokens that makes. Quadratic in a word's length. */
export type Encoder = (text: string) => number;

type Binding = typeof import("tiktoken/lite");

const MODULES: Record<VocabularyName, string> = {
  o200k_base: "tiktoken/encoders/o200k_base",
  cl100k_base: "tiktoken/encoders/cl100k_base",
  claude: "@anthropic-ai/tokenizer/claude.json",
};

/** An encoder that loads its vocabulary on first use. */
export function lazyEncoder(name: VocabularyName): Encoder {
  let encoder: Encoder | undefined;
  return (text) => {
    encoder ??= loadEncoder(name);
    return encoder(text);
  };
}

/** Uses tiktoken's WebAssembly wherever that can be read from disk. */
function loadEncoder(name: VocabularyName): Encoder {
  try {
    return installedEncoder(name);
  } catch {
    // A browser fetches WebAssembly only asynchronously, and a one-file bundle leaves it behind.
    return portableEncoder(vocabularies[name]());
  }
}

function installedEncoder(name: VocabularyName): Encoder {
  const load = process.getBuiltinModule("module").createRequire(import.meta.url);
  const { Tiktoken }: Binding = load("tiktoken/lite");
  const vocabulary: Vocabulary = load(MODULES[name]);
  primeBinding(Tiktoken);
  // No special tokens: providers read "<|endoftext|>" in a message as ordinary text.
  const encoder = new Tiktoken(vocabulary.bpe_ranks, {}, vocabulary.pat_str);
  return (text) => encoder.encode_ordinary(text).length;
}

/**
 * If the first string that tiktoken's binding copies is a whole vocabulary, V8 compiles that loop
 * without ever having seen it end, and then bails out of it on thousands of later calls.
 */
function primeBinding(Tiktoken: Binding["Tiktoken"]): void {
  const oneToken = new Tiktoken("! 0 YQ==", {}, "a");
  for (let call = 0; call < 40; call++) oneToken.encode_ordinary(call % 2 ? "a" : "aé");
  oneToken.free();
}

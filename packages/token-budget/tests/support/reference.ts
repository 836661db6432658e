import { get_encoding } from "tiktoken";

const encodings = {};

/** tiktoken's own count. A vocabulary is loaded once, since that takes longer than most tests. */
export function reference(text: string, name = "o200k_base"): number {
  encodings[name] ??= get_encoding(name);
  return encodings[name].encode_ordinary(text).length;
}

/** A byte-pair vocabulary as tiktoken publishes it. */
export interface Vocabulary {
  /** The pattern that splits text before merging, in Rust's regex syntax. */
  readonly pat_str: string;
  /** Lines of `! firstRank token token …`, with each token in base64. */
  readonly bpe_ranks: string;
}

/** The dependencies that take long to load, and that many programs never need. */
export interface LateModules {
  "tiktoken/encoders/o200k_base.json": Vocabulary;
  "tiktoken/encoders/cl100k_base.json": Vocabulary;
  "@anthropic-ai/tokenizer/claude.json": Vocabulary;
  "image-size": Pick<typeof import("image-size"), "imageSize">;
  fflate: Pick<typeof import("fflate"), "Unzlib">;
}

export declare const bundled: { readonly [Name in keyof LateModules]: () => LateModules[Name] };

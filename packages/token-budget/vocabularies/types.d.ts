/** The byte-pair vocabularies that counts are built on. */
export type VocabularyName = "o200k_base" | "cl100k_base" | "claude";

/** A vocabulary as tiktoken publishes it. */
export interface Vocabulary {
  /** The pattern that splits text before merging, in Rust's regex syntax. */
  readonly pat_str: string;
  /** Lines of `! firstRank token token …`, with each token in base64. */
  readonly bpe_ranks: string;
}

export declare const vocabularies: Readonly<Record<VocabularyName, () => Vocabulary>>;

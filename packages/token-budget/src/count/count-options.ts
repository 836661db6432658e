import type { FormatName } from "@elbowroom/messages";
import { checkOptions, checkType } from "@elbowroom/messages/internal";
import type { Tokenizer } from "../rules/choose-rules.js";

/** What decides how a request is counted. */
export interface CountOptions {
  /** Defaults to the request's own. */
  readonly model?: string | undefined;
  /** Detected if left out. */
  readonly format?: FormatName | undefined;
  /** Counts text in place of the built-in tokenizers; the model's framing is still added. */
  readonly tokenizer?: Tokenizer | undefined;
}

export function checkCountOptions(options: CountOptions): void {
  checkOptions(options);
  checkType("model", options.model, "string");
  checkType("tokenizer", options.tokenizer, "function");
}

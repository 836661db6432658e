import { checkOptions, checkType } from "@elbowroom/messages/internal";
import type { CountOptions } from "./count/tally.js";

export function checkCountOptions(options: CountOptions): void {
  checkOptions(options);
  checkType("model", options.model, "string");
  checkType("tokenizer", options.tokenizer, "function");
}

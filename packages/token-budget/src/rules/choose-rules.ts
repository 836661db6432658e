import type { FormatName } from "@elbowroom/messages";
import { check } from "@elbowroom/messages/internal";
import { LRUCache } from "lru-cache";
import { Hash } from "../content/hash.js";
import { MAX_MODEL_NAME_CHARS } from "../models/get-model.js";
import { bareName } from "../models/spellings.js";
import { tokenizerName } from "../models/tokenizer-name.js";
import { claudeRules } from "./claude.js";
import { geminiRules } from "./gemini.js";
import { genericRules } from "./generic.js";
import { openAiRules } from "./openai.js";
import type { Rules } from "./rules.js";

/** A tokenizer of the caller's own. It must give the same count for the same text every time. */
export type Tokenizer = (text: string) => number;

/** Rules, with numbers that keep their results apart from those of other rules. */
export interface ChosenRules extends Rules {
  readonly id: number;
  /** The same for every format. */
  readonly modelId: number;
}

const MAX_MODELS = 200;
const chosen = new LRUCache<string, ChosenRules>({ max: MAX_MODELS });
const tokenizerIds = new WeakMap<Tokenizer, number>();
let tokenizersSeen = 0;

/** The rules for a model. With no model, a format that only one provider uses names the family. */
export function chooseRules(
  model: string | undefined,
  format: FormatName | undefined,
  tokenizer: Tokenizer | undefined,
): ChosenRules {
  if (tokenizer && !tokenizerIds.has(tokenizer)) tokenizerIds.set(tokenizer, ++tokenizersSeen);
  const given = model?.slice(0, MAX_MODEL_NAME_CHARS) ?? "";
  const modelKey = `${tokenizer ? tokenizerIds.get(tokenizer) : 0} ${given}`;
  const key = `${format} ${modelKey}`;
  let rules = chosen.get(key);
  if (!rules) {
    rules = {
      ...familyRules(given, format),
      ...(tokenizer && { countText: checked(tokenizer), exactFraming: false }),
      id: new Hash().text(key).value | 0,
      modelId: new Hash().text(modelKey).value,
    };
    chosen.set(key, rules);
  }
  return rules;
}

function familyRules(model: string, format: FormatName | undefined): Rules {
  const name = bareName(model);
  const family = tokenizerName(model);
  if (family === "o200k_base" || family === "cl100k_base") return openAiRules(name, family, format);
  if (family === "claude" || family === "claude-4.7") return claudeRules(name, family !== "claude");
  if (family === "gemini" || format === "gemini") return geminiRules(name);
  return format === "anthropic" && name === "" ? claudeRules(name, false) : genericRules;
}

function checked(tokenizer: Tokenizer): Rules["countText"] {
  return (text) => {
    const tokens = tokenizer(text);
    check(Number.isFinite(tokens) && tokens >= 0, "tokenizer", "it to return a number", tokens);
    return { tokens, exact: false };
  };
}

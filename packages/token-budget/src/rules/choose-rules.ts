import { type FormatName, InvalidInputError } from "@elbowroom/messages";
import { LRUCache } from "lru-cache";
import { Hash } from "../cache/hash.js";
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

interface Choices {
  readonly tokenizerId: number;
  readonly byModel: LRUCache<string, ChosenRules>;
}

const MAX_MODELS = 200;
const builtIn: Choices = { tokenizerId: 0, byModel: new LRUCache({ max: MAX_MODELS }) };
const custom = new WeakMap<Tokenizer, Choices>();
let tokenizersSeen = 0;

/** The rules for a model. With no model, a format that only one provider uses names the family. */
export function chooseRules(
  model: string | undefined,
  format: FormatName | undefined,
  tokenizer: Tokenizer | undefined,
): ChosenRules {
  const { tokenizerId, byModel } = choicesFor(tokenizer);
  const given = model?.slice(0, MAX_MODEL_NAME_CHARS) ?? "";
  const key = `${format} ${given}`;
  let chosen = byModel.get(key);
  if (!chosen) {
    chosen = {
      ...familyRules(given, format),
      ...(tokenizer ? { countText: checked(tokenizer), exactFraming: false } : {}),
      id: new Hash().number(tokenizerId).text(key).value | 0,
      modelId: new Hash().number(tokenizerId).text(given).value,
    };
    byModel.set(key, chosen);
  }
  return chosen;
}

function choicesFor(tokenizer: Tokenizer | undefined): Choices {
  if (!tokenizer) return builtIn;
  let choices = custom.get(tokenizer);
  if (!choices) {
    choices = { tokenizerId: ++tokenizersSeen, byModel: new LRUCache({ max: MAX_MODELS }) };
    custom.set(tokenizer, choices);
  }
  return choices;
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
    if (Number.isFinite(tokens) && tokens >= 0) return { tokens, exact: false };
    const got = typeof tokens === "number" ? tokens : `a value of type ${typeof tokens}`;
    throw new InvalidInputError("tokenizer", `must return a number of tokens, but gave ${got}.`);
  };
}

// Many servers copy a provider's format without its rules, so some rules go by the model's name.
import { asString, type Fields, fields } from "./fields.js";

/** Whose model it is. An `alias` is a name that does not tell, such as a gateway's or a deployment's. */
export type Maker = "claude" | "openai" | "other" | "alias" | "unnamed";

const OPENAI = /(^|[/:.])(gpt-(?!oss)|o\d|chatgpt|codex)/i;
const OTHERS =
  /deepseek|kimi|moonshot|glm|minimax|qwen|qwq|mimo|gemini|gemma|llama|[a-z]stral|mixtral|grok|gpt-oss|nova|nemotron|doubao|ernie|hunyuan|longcat|command-/i;

/** The model that a request names, as a string or as a framework's object. */
export function modelOf({ model, modelId }: Fields): string | undefined {
  return asString(fields(model).modelId ?? fields(model).model ?? model ?? modelId);
}

export function makerOf(model: string | undefined): Maker {
  if (!model) return "unnamed";
  if (/claude/i.test(model)) return "claude";
  return OPENAI.test(model) ? "openai" : OTHERS.test(model) ? "other" : "alias";
}

/** Whether Claude could have made this signature. DeepSeek, which answers to Claude's names too, signs with a UUID. */
export function isClaudes(signature: string | undefined): boolean {
  return Boolean(signature) && !/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(`${signature}`);
}

import { refuse } from "../check-option.js";
import { aiSdk, aiSdkPrompt } from "./ai-sdk/format.js";
import { anthropic } from "./anthropic/format.js";
import { bedrockConverse } from "./bedrock/format.js";
import { FORMAT_NAMES, type Format, type FormatName } from "./format.js";
import { gemini } from "./gemini/format.js";
import { langchain } from "./langchain/format.js";
import { openaiChat } from "./openai-chat/format.js";
import { openaiResponses } from "./openai-responses/format.js";

/** Every format, in the order in which detection asks them. */
export const FORMATS: readonly Format[] = [
  langchain,
  gemini,
  bedrockConverse,
  openaiResponses,
  openaiChat,
  aiSdk,
  aiSdkPrompt,
  anthropic,
];

export function formatNamed(name: FormatName): Format {
  return (
    FORMATS.find((format) => format.name === name) ??
    refuse("format", `one of ${FORMAT_NAMES.join(", ")}`, name)
  );
}

import type { FormatName } from "@elbowroom/messages";
import { Option } from "commander";

const FORMATS: FormatName[] = [
  "openai-chat",
  "openai-responses",
  "anthropic",
  "gemini",
  "ai-sdk",
  "ai-sdk-prompt",
  "langchain",
];

/** `--format`, for a file whose messages would fit more than one. */
export function formatOption(): Option {
  return new Option("--format <name>", "the message format, instead of detecting it").choices(
    FORMATS,
  );
}

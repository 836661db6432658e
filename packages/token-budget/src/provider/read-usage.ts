import { type Fields, fields, items } from "@elbowroom/messages/internal";

/** One call's tokens, the same for every provider. */
export interface Usage {
  /** All input, whether it was read from the cache, written to it or neither. */
  readonly inputTokens: number;
  /** All output, reasoning included. */
  readonly outputTokens: number;
  readonly cacheReadTokens: number;
  readonly cacheWriteTokens: number;
}

/** Where responses, stream events and frameworks' messages keep their usage. */
const HOLDERS = [
  "usage",
  "usageMetadata",
  "usage_metadata",
  "tokenUsage",
  "response",
  "message",
  "response_metadata",
  "kwargs",
  "llmOutput",
  "metadata",
  "x_groq",
];
const INPUT_NAMES = [
  "prompt_tokens",
  "input_tokens",
  "promptTokenCount",
  "prompt_token_count",
  "inputTokens",
  "promptTokens",
  "prompt_eval_count",
];
const MAX_DEPTH = 3;

/** The first of `values` that is a count of tokens, or 0. */
function first(...values: unknown[]): number {
  const found = values.find((value) => Number.isFinite(value) && (value as number) > 0);
  return Math.round((found as number | undefined) ?? 0);
}

function findUsage(value: unknown, depth = 0): Fields | undefined {
  if (typeof value !== "object" || value === null || depth > MAX_DEPTH) return undefined;
  const holder = fields(value);
  const isCount = (input: unknown) => Number.isFinite(input) && (input as number) >= 0;
  if (INPUT_NAMES.some((name) => isCount(holder[name]))) return holder;
  if (isCount(fields(holder.inputTokens).total)) return holder;
  for (const name of HOLDERS) {
    const usage = findUsage(holder[name], depth + 1);
    if (usage) return usage;
  }
  return undefined;
}

/**
 * Reads the usage of OpenAI, Anthropic, Gemini, Bedrock, Ollama, the AI SDK or LangChain, or of a
 * response that holds one. Undefined if there is none.
 */
export function readUsage(usageOrResponse: unknown): Usage | undefined {
  const usage = findUsage(usageOrResponse);
  if (!usage) return undefined;
  const details = fields(
    usage.prompt_tokens_details ??
      usage.input_tokens_details ??
      usage.input_token_details ??
      usage.inputTokenDetails ??
      usage.inputTokens,
  );
  // Anthropic and Bedrock leave these out of their input figure; everyone else includes them.
  const readApart = first(usage.cache_read_input_tokens, usage.cacheReadInputTokens);
  const writtenApart = first(usage.cache_creation_input_tokens, usage.cacheWriteInputTokens);
  const isApart = usage.prompt_tokens === undefined && usage.input_token_details === undefined;
  const input = first(...INPUT_NAMES.map((name) => usage[name]), details.total);
  return {
    inputTokens: input + (isApart ? readApart + writtenApart : 0),
    outputTokens:
      first(
        usage.completion_tokens,
        usage.output_tokens,
        usage.candidatesTokenCount,
        usage.candidates_token_count,
        usage.outputTokens,
        fields(usage.outputTokens).total,
        usage.completionTokens,
        usage.eval_count,
      ) + first(usage.thoughtsTokenCount, usage.thoughts_token_count),
    cacheReadTokens: first(
      readApart,
      details.cached_tokens,
      details.cache_read,
      details.cacheRead,
      details.cacheReadTokens,
      usage.cacheReadTokens,
      usage.cachedInputTokens,
      usage.cachedContentTokenCount,
      usage.cached_content_token_count,
      usage.prompt_cache_hit_tokens,
      usage.cached_tokens,
      usage.num_cached_tokens,
    ),
    cacheWriteTokens: first(
      writtenApart,
      details.cache_write_tokens,
      details.cache_creation,
      details.cacheWrite,
      details.cacheWriteTokens,
      usage.cacheWriteTokens,
    ),
  };
}

/** Whether the provider ran tools or several passes, so that the input figure is not the request's. */
export function includesServerWork(usageOrResponse: unknown): boolean {
  const found = findUsage(usageOrResponse) ?? {};
  // The AI SDK keeps the provider's own usage beside its own.
  const usage = { ...found, ...fields(found.raw) };
  const uses = fields(usage.server_tool_use ?? usage.server_tool_use_details);
  const { output, content } = fields(usageOrResponse);
  const ranOnServer = (item: unknown) =>
    /^(?:(?:web_search|file_search|code_interpreter|image_generation|mcp)_call|(?:server|mcp)_tool_use)$/.test(
      String(fields(item).type),
    );
  return (
    first(...Object.values(uses), usage.num_sources_used, usage.num_server_side_tools_used) > 0 ||
    first(usage.toolUsePromptTokenCount, usage.tool_use_prompt_token_count) > 0 ||
    items(usage.iterations).length > 1 ||
    items(output ?? content).some(ranOnServer)
  );
}

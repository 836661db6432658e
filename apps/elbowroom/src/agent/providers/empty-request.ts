import { getModel } from "@elbowroom/token-budget";
import type { NativeRequest, SavedFormat } from "../saved/format.js";
import type { ToolSpec } from "../tools/tool.js";
import type { Provider } from "./provider.js";

/** Room to write a long file in one call. */
const MAX_REPLY_TOKENS = 16_000;
/** Where the window is unknown, ask for what any model can give. */
const MODEST_REPLY_TOKENS = 4_096;

type EmptyRequest = (
  provider: Provider,
  system: string,
  tools: readonly ToolSpec[],
) => NativeRequest;

/** The request before anything is said, in each API's shape. */
export const EMPTY_REQUESTS: Record<SavedFormat, EmptyRequest> = {
  "openai-chat": ({ model }, system, tools) => ({
    model,
    tools: tools.map(({ name, description, inputSchema }) => ({
      type: "function",
      function: { name, description, parameters: inputSchema },
    })),
    messages: [{ role: "system", content: system }],
  }),

  anthropic: ({ model, contextWindow }, system, tools) => ({
    model,
    max_tokens: Math.min(
      contextWindow === undefined ? MODEST_REPLY_TOKENS : Math.ceil(contextWindow / 5),
      getModel(model)?.maxOutputTokens ?? MAX_REPLY_TOKENS,
      MAX_REPLY_TOKENS,
    ),
    // Caches the whole prefix, which the compactor keeps identical between compactions.
    cache_control: { type: "ephemeral" },
    system,
    tools: tools.map(({ name, description, inputSchema }) => ({
      name,
      description,
      input_schema: inputSchema,
    })),
    messages: [],
  }),
};

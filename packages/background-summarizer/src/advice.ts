// Warnings about how the caller has set things up. None of them changes a request.
import { namesTool, type Part, readCaching, readSettings } from "@elbowroom/messages/entries";
import { getModel } from "@elbowroom/token-budget";
import type { ReadRequest } from "./call.js";
import type { RequestMeter } from "./limits/meter.js";
import type { Draft } from "./plan/draft.js";

/** From this size on, a conversation that asks for no caching is worth a warning. */
const UNCACHED_TOKENS = 20_000;
/** Gateways that take these formats may add cache marks of their own. */
const GATEWAY_FORMATS = ["openai-chat", "openai-responses", "gemini"];

export function warnIfGuessed({ model, window }: RequestMeter, { warnOnce }: ReadRequest): void {
  if (!window.isGuessed) return;
  const relative = getModel(model ?? "")?.guessedFrom;
  const message = `The model ${JSON.stringify(model)} is not in the catalog, so it gets the window of ${relative}, ${window.listed} tokens. An overflow corrects that, and so does contextWindow.`;
  warnOnce("GUESSED_WINDOW", message, model);
}

/** Claude caches only what a request marks. */
export function warnIfUncached({ used }: Draft, read: ReadRequest): void {
  const { conversation, budgetKey, config } = read;
  if (config.targetTokens === undefined || used < UNCACHED_TOKENS) return;
  const isClaude = /claude/i.test(budgetKey.model ?? config.model ?? "");
  if (!isClaude || GATEWAY_FORMATS.includes(conversation.format)) return;
  const message =
    "This long conversation asks for no prompt caching, so each step pays in full for all of it. Set cache_control on the request.";
  if (readCaching(conversation).marked === "nothing") read.warnOnce("NO_CACHING", message, "");
}

/** A bare list offers no tools, so there it waits for a compaction, by when the calls tell. */
export function warnOfUnknownTools({ history, actions }: Draft, read: ReadRequest): void {
  const { conversation, config, warnOnce } = read;
  if (!config.retain) return;
  const { tools } = readSettings(conversation);
  if (tools.length === 0 && actions.length === 0) return;
  for (const key of Object.keys(config.retain)) {
    const isCall = (part: Part) => part.kind === "call" && namesTool(part.name, key);
    const isOffered = tools.some(({ name }) => namesTool(name, key));
    if (isOffered || history.body.some(({ parts }) => parts.some(isCall))) continue;
    const message = `retain names ${JSON.stringify(key)}, but this request offers and calls no such tool. Check its spelling.`;
    warnOnce("UNKNOWN_TOOL", message, key);
  }
}

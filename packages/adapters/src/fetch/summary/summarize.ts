import type { Summarize } from "@elbowroom/background-summarizer";
import { parseProviderError } from "@elbowroom/token-budget";
import { Refusal } from "../../shared/refusal.js";
import { type Fetch, type Outgoing, withNewBody } from "../request/outgoing.js";
import { withModel } from "../request/route.js";
import { readSummaryReply } from "./read-reply.js";

type Json = Record<string, unknown>;

/**
 * Summarizes at the endpoint of a live call, with its credentials but not its signal. It streams if
 * that call does: some servers do nothing else, and others cut a long silence short.
 */
export function summarizerFor(
  outgoing: Outgoing,
  live: Json,
  fetch: Fetch,
  summaryModel: string | undefined,
): Summarize<Json> {
  const url = summaryModel ? withModel(outgoing.url, summaryModel) : outgoing.url;
  // Taken now, so that a summary in the background does not keep the live body in memory.
  const streaming =
    live.stream === true ? { stream: true, stream_options: live.stream_options } : undefined;
  const hasOutputLimit = Boolean(live.max_output_tokens);

  return async ({ request, format, signal }) => {
    async function ask(extra?: Json) {
      const body = JSON.stringify({ ...request, ...streaming, ...extra });
      const init = withNewBody(outgoing, body, { isRetry: true });
      return readSummaryReply(await fetch(url.href, { ...init, signal }), format);
    }
    // A chat stream says what it cost only when asked, and not every server can be asked.
    const asksUsage = format === "openai-chat" && streaming && !streaming.stream_options;
    // The server behind a ChatGPT login takes no output limit.
    const addsLimit = format === "openai-responses" && !hasOutputLimit;
    if (!asksUsage && !addsLimit) return ask();
    const usage = asksUsage ? { stream_options: { include_usage: true } } : undefined;
    return ask(usage).catch((error: unknown) => {
      const isInvalid = error instanceof Refusal && [400, 422].includes(error.status ?? 0);
      if (!isInvalid || parseProviderError(error).kind !== "other") throw error;
      return ask({ max_output_tokens: undefined });
    });
  };
}

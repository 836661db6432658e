import type { Summarize, SummaryReply } from "@elbowroom/background-summarizer";
import type { FormatName } from "@elbowroom/messages";
import type { ReplyPiece } from "@elbowroom/messages/entries";
import type { Fields } from "@elbowroom/messages/internal";
import { joinSummary, pieceOf, readSummary } from "../shared/read-summary.js";
import { isRuleBroken, Refusal } from "../shared/refusal.js";
import { parseJson } from "./events/decoder.js";
import { framingOf } from "./events/framing.js";
import { sseDecoder } from "./events/sse-decoder.js";
import { type Fetch, type Outgoing, withNewBody } from "./request/outgoing.js";
import { withModel } from "./request/route.js";

/**
 * Summarizes at the endpoint of a live call, with its credentials but not its signal. It streams if
 * that call does: some servers do nothing else, and others cut a long silence short.
 */
export function summarizerFor(
  outgoing: Outgoing,
  url: URL,
  { stream, stream_options, max_output_tokens }: Fields,
  fetch: Fetch,
  summaryModel: string | undefined,
): Summarize<Fields> {
  const streaming = stream === true && { stream, stream_options };
  return async ({ request, format, signal }) => {
    async function ask(extra?: Fields) {
      const body = JSON.stringify({ ...request, ...streaming, ...extra });
      const init = { ...withNewBody(outgoing, body, { isRetry: true }), signal };
      const { href } = summaryModel ? withModel(url, summaryModel) : url;
      return readSummaryReply(await fetch(href, init), format);
    }
    // A chat stream says what it cost only when asked, and not every server can be asked.
    const asksUsage = format === "openai-chat" && streaming && !stream_options;
    // The server behind a ChatGPT login takes no output limit.
    const addsLimit = format === "openai-responses" && !max_output_tokens;
    return ask(asksUsage ? { stream_options: { include_usage: true } } : {}).catch((error) => {
      if (!(asksUsage || addsLimit) || !isRuleBroken(error)) throw error;
      return ask({ max_output_tokens: undefined });
    });
  };
}

/** Reads the reply to a summary request, streamed or not. Throws a `Refusal` for an error. */
async function readSummaryReply(response: Response, format: FormatName): Promise<SummaryReply> {
  const bytes = new Uint8Array(await response.arrayBuffer());
  const text = new TextDecoder().decode(bytes);
  const whole = parseJson(text);
  if (!response.ok || whole?.error) throw new Refusal(response.status, text, undefined);
  // Gemini streams one long array unless it is asked for events.
  if (Array.isArray(whole)) return joinSummary(whole.map((chunk) => pieceOf(chunk)));
  if (whole) return readSummary(format, whole);

  const pieces: ReplyPiece[] = [];
  const decoder = (framingOf(response) ?? sseDecoder)(({ name, data }) => {
    // Some compatible servers give no finish reason, and end with this alone.
    if (data === "[DONE]") pieces.unshift({ finishReason: "stop" });
    else pieces.push(pieceOf(parseJson(data) ?? { message: data }, name));
  });
  decoder.push(bytes);
  decoder.end();
  return joinSummary(pieces);
}

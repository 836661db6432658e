import type { SummaryReply } from "@elbowroom/background-summarizer";
import type { FormatName } from "@elbowroom/messages";
import type { ReplyPiece } from "@elbowroom/messages/entries";
import { joinSummary, pieceOf, readSummary } from "../../shared/read-summary.js";
import { Refusal } from "../../shared/refusal.js";
import { parseJson } from "../events/decoder.js";
import { framingOf } from "../events/framing.js";
import { sseDecoder } from "../events/sse-decoder.js";

/** Reads the reply to a summary request, streamed or not. Throws a `Refusal` for an error. */
export async function readSummaryReply(
  response: Response,
  format: FormatName,
): Promise<SummaryReply> {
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

import type { SummaryReply } from "@elbowroom/background-summarizer";
import type { FormatName } from "@elbowroom/messages";
import { readSummary } from "../../shared/read-summary.js";
import { Refusal } from "../../shared/refusal.js";
import { joinPieces, type Piece, pieceOf } from "../../shared/streamed-summary.js";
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
  if (Array.isArray(whole)) return joinPieces(whole.map((chunk) => pieceOf(format, "", chunk)));
  if (whole) return readSummary(format, whole);

  const pieces: Piece[] = [];
  const decoder = (framingOf(response) ?? sseDecoder)(({ name, data }) => {
    // Some compatible servers give no finish reason, and end with this alone.
    if (data === "[DONE]") pieces.unshift({ finishReason: "stop" });
    else pieces.push(pieceOf(format, name, parseJson(data) ?? { message: data }));
  });
  decoder.push(bytes);
  decoder.end();
  return joinPieces(pieces);
}

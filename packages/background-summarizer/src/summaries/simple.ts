import { writeSummaryRequest } from "@elbowroom/messages/entries";
import { clipText } from "@elbowroom/truncator";
import type { PlannedCut } from "../plan/cut.js";
import { assemble } from "../plan/render.js";
import { SummaryFailure } from "./read-reply.js";
import type { SummarizerClient } from "./summarizer-client.js";
import { lineFor, transcriptPieces } from "./transcript.js";

const LEAST_PIECE_TOKENS = 50;
const MAX_SIMPLE_PIECES = 8;
// Lines counted apart may take a little more together.
const SLACK_TOKENS = 16;

/** Summarizes a clipped plain-text transcript, a piece at a time, with no tools. */
export async function summarizeSimple(
  { draft, at }: PlannedCut,
  client: SummarizerClient,
  signal: AbortSignal,
): Promise<string> {
  const { history, shown, checkpoint } = draft;
  const { model, maxOutputTokens, instruction } = client;
  const { countText } = client.meter;
  const requestFor = (transcript: string) =>
    writeSummaryRequest(history.conversation, {
      mode: "simple",
      text: `This is a transcript of your work as an assistant. Long parts are clipped.\n\n${transcript}\n[end of transcript]\n\n${instruction}`,
      maxOutputTokens,
      ...(model !== undefined && { model }),
    });
  const room = client.spareIn(requestFor("")) - SLACK_TOKENS;
  const tooSmall = new SummaryFailure(
    "failed",
    "The summarizer's window is too small for the prompt.",
  );
  if (room < LEAST_PIECE_TOKENS) throw tooSmall;

  const notesRoom = Math.floor(Math.min(maxOutputTokens, room / 2));
  const entries = assemble(history, shown, { ...checkpoint, lookUps: [] }, at).filter(
    ({ role }) => role !== "system",
  );
  const sizes = {
    firstTokens: room,
    laterTokens: room - notesRoom,
    maxPieces: MAX_SIMPLE_PIECES,
  };
  let notes = "";
  for (const piece of transcriptPieces(entries, sizes, countText)) {
    const earlier =
      notes && `${clipText(lineFor("summary", notes), { maxTokens: notesRoom, countText })}\n`;
    let transcript = earlier + piece;
    for (
      let spare = client.spareIn(requestFor(transcript));
      spare < 0;
      spare = client.spareIn(requestFor(transcript))
    ) {
      const maxTokens = countText(transcript) + spare - SLACK_TOKENS;
      if (maxTokens < LEAST_PIECE_TOKENS) throw tooSmall;
      transcript = clipText(transcript, { maxTokens, countText });
    }
    notes = await client.ask(requestFor(transcript), "simple", signal);
  }
  return notes;
}

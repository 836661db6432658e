import type { Summarize } from "@elbowroom/background-summarizer";
import type { ReplyPiece } from "@elbowroom/messages/entries";
import { joinSummary, pieceOf, readSummary } from "../shared/read-summary.js";
import { type Input, type Next, namedEvent } from "./command.js";

/**
 * Summarizes with the live call's own command, since IAM allows streaming and not streaming apart.
 * The stack shows a middleware no abort signal, but that command's signal aborts this request too,
 * and `onAborted` is then told.
 */
export function summarizerFor(
  next: Next,
  summaryModel: string | undefined,
  onAborted: (error: Error) => void,
): Summarize<Input> {
  return async ({ request, format, signal }) => {
    try {
      const { output } = await next({ ...request, modelId: summaryModel ?? request.modelId });
      if (!output.stream) return readSummary(format, output);
      const pieces: ReplyPiece[] = [];
      for await (const event of output.stream) {
        signal.throwIfAborted();
        pieces.push(pieceOf(...namedEvent(event)));
      }
      return joinSummary(pieces);
    } catch (error) {
      if (!signal.aborted && error instanceof Error && error.name === "AbortError")
        onAborted(error);
      throw error;
    }
  };
}

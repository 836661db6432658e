import type { Report } from "@elbowroom/background-summarizer";
import { AIMessage } from "@langchain/core/messages";
import { overflowIn, Refusal } from "../shared/refusal.js";

/** Gives the reply its report. Throws a `Refusal` if it is empty because the input was too long. */
export function openReply<Reply>(reply: Reply, report: Report | undefined): Reply {
  // A handler gives the model's message itself, or beside a structured response.
  const { messages = [reply] } = Object(reply);
  const message: AIMessage | undefined = messages.find(AIMessage.isInstance);
  if (message && report) attachReport(message, report);
  if (!message || message.text || message.tool_calls?.length) return reply;
  const about: Record<string, unknown> = {
    ...message.additional_kwargs,
    ...message.response_metadata,
  };
  const overflow = overflowIn(about.stop_reason ?? about.finish_reason ?? about.stopReason);
  if (overflow) throw new Refusal(undefined, overflow, reply);
  return reply;
}

/** Puts the call's report at `response_metadata.elbowroom`. */
function attachReport(message: AIMessage, report: Report): void {
  const elbowroom = { ...report };
  // The agent's state is saved whole on every step. A copy of these two in each message would
  // outgrow the conversation, so only the call that changed them has them saved.
  if (report.actions.length === 0) {
    for (const name of ["messages", "summary"]) {
      if (name in elbowroom) Object.defineProperty(elbowroom, name, { enumerable: false });
    }
  }
  message.response_metadata = { ...message.response_metadata, elbowroom };
}

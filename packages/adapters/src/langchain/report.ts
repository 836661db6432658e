import type { Report } from "@elbowroom/background-summarizer";
import { AIMessage } from "@langchain/core/messages";

/** The model's message in what a handler gives: itself, or one beside a structured response. */
export function messageIn(reply: unknown): AIMessage | undefined {
  const { messages = [reply] } = Object(reply);
  return messages.find(AIMessage.isInstance);
}

/** Puts the call's report at `response_metadata.elbowroom`. */
export function attachReport(message: AIMessage, report: Report): void {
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

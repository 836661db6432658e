import { recallTool as definition, recall } from "@elbowroom/background-summarizer";
import { ElbowroomError, type FormatName } from "@elbowroom/messages";
import {
  type Entry,
  findCall,
  readConversation,
  writeConversation,
} from "@elbowroom/messages/entries";
import type { JsonBody } from "./request/body.js";

const STAND_IN = "[elbowroom:recall]";

/**
 * The `recall` tool, for a framework that does not show its tools the history. It returns a
 * stand-in, and `compactingFetch`, which sees the whole history, sends the answer in its place.
 */
export const recallTool = { ...definition, execute: async (): Promise<string> => STAND_IN };

/** The request, with every stand-in answered from the messages before it. */
export function answerRecalls({ text, value }: JsonBody, format: FormatName): JsonBody["value"] {
  // Searching the tools first spares most requests a search of their whole text.
  const isOffered = JSON.stringify(value.tools ?? []).includes(`"${definition.name}"`);
  if (!isOffered || !text.includes(STAND_IN)) return value;
  try {
    const conversation = readConversation(value, { format });
    const { entries, messages } = conversation;
    const answer = (entry: Entry, position: number): Entry => {
      const [part] = entry.parts;
      if (part?.kind !== "result" || !JSON.stringify(part.content).includes(STAND_IN)) return entry;
      const call = findCall(entries, position);
      if (call?.name !== definition.name) return entry;
      // Only what came before, so that the answer is the same on every later call.
      const found = recall(messages.slice(0, entry.index), call.input, { format });
      return { ...entry, parts: [{ ...part, content: [{ kind: "text", text: found }] }] };
    };
    return writeConversation(conversation, entries.map(answer));
  } catch (error) {
    if (error instanceof ElbowroomError) return value;
    throw error;
  }
}

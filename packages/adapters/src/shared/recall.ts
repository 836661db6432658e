import { recallTool as definition, recall } from "@elbowroom/background-summarizer";
import { ElbowroomError, type FormatName } from "@elbowroom/messages";
import {
  type Entry,
  findCall,
  readConversation,
  writeConversation,
} from "@elbowroom/messages/entries";

/** Marks a result as ours to answer. Users' stored histories hold it, some with nothing after it. */
export const STAND_IN_MARK = "[elbowroom:recall]";

const STAND_IN =
  `${STAND_IN_MARK} Nothing was recalled. Elbowroom puts the answer here as the request passes ` +
  "through its proxy or one of its adapters, if the request holds the whole conversation and this " +
  'tool\'s name ends in "recall". That did not happen, and calling again will not help: use what ' +
  "you can see, or read the source again.";

/**
 * The `recall` tool, for a framework that does not show its tools the history. It returns a
 * stand-in, and the adapter, which sees the whole history, sends the answer in its place.
 */
export const recallTool = { ...definition, execute: async (): Promise<string> => STAND_IN };

/** MCP clients put a prefix of their own before a tool's name. */
export function isRecall(toolName: string | undefined): boolean {
  return toolName?.toLowerCase().endsWith(definition.name) === true;
}

/** The request, with every stand-in answered from the messages before it. */
export function answerRecalls<Request>(request: Request, format: FormatName): Request {
  try {
    const conversation = readConversation(request, { format });
    const { entries, messages } = conversation;
    const answer = (entry: Entry, position: number): Entry => {
      const [part] = entry.parts;
      if (part?.kind !== "result") return entry;
      const call = findCall(entries, position);
      if (!call || !isRecall(call.name)) return entry;
      if (!part.content.some((one) => one.kind === "text" && one.text.includes(STAND_IN_MARK))) {
        return entry;
      }
      // Only what came before, so that the answer is the same on every later call.
      const found = recall(messages.slice(0, entry.index), call.input, { format });
      return { ...entry, parts: [{ ...part, content: [{ kind: "text", text: found }] }] };
    };
    const answered = entries.map(answer);
    const isChanged = answered.some((entry, position) => entry !== entries[position]);
    return isChanged ? writeConversation(conversation, answered) : request;
  } catch (error) {
    if (error instanceof ElbowroomError) return request;
    throw error;
  }
}

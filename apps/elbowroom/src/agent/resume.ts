import { resolve } from "node:path";
import { UsageError } from "../usage-error.js";
import type { AgentFlags } from "./flags.js";
import type { Agent } from "./loop.js";
import { type Resumed, SavedFile } from "./saved/file.js";
import { latestConversationPath } from "./saved/places.js";

const INTERRUPTED =
  "Interrupted: the agent was ended before this call returned, and has been started again. " +
  "The call may have done all, part or none of its work, so check before repeating it. " +
  "The terminal is new: earlier commands have ended, and their ids are void.";

/** Opens the conversation that the flags ask to carry on, if they do. */
export function findResumed({ resume, save }: AgentFlags): Resumed | undefined {
  if (resume === undefined) return undefined;
  const path = resolve(resume === true ? (save ?? latestConversationPath(process.cwd())) : resume);
  if (save !== undefined && resolve(save) !== path) {
    throw new UsageError("a resumed conversation is saved where it is. Leave out --save.");
  }
  return SavedFile.open(path);
}

/** Mends what a crash left. A call is never run again unasked: it may not be safe to repeat. */
export function recover(
  { provider, conversation, view }: Agent,
  resumed: Resumed,
  cwd: string,
): void {
  view.tell(`Resumed, with ${resumed.messages.length} messages.`);
  if (resumed.header.cwd !== cwd)
    view.warn(`${resumed.header.cwd} is gone, so the agent works here.`);
  if (resumed.lostLastLine) view.warn("The file's last line was half-written, and is skipped.");
  const unanswered = provider.unansweredCalls(conversation.request.messages);
  for (const id of unanswered) {
    conversation.add(provider.toolResult({ id }, { text: INTERRUPTED, failed: true }));
  }
  if (unanswered.length > 0) view.warn("A tool call was interrupted. The model is told so.");
  else if (!conversation.isEmpty && !conversation.awaitsReply)
    view.tell("The last task was finished.");
}

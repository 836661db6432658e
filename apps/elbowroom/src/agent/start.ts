import { resolve } from "node:path";
import { getModel } from "@elbowroom/token-budget";
import { formatCount } from "../format.js";
import { type AgentParts, assemble } from "./assemble.js";
import type { AgentFlags } from "./flags.js";
import type { ReferenceAgent } from "./loop.js";
import type { ModelChoice } from "./providers/choose.js";
import { connectProvider } from "./providers/connect.js";
import { createSavedFile, type SavedFile } from "./saved/file.js";
import { newConversationPath } from "./saved/places.js";

const INTERRUPTED =
  "Interrupted: the agent was ended before this call returned, and has been started again. " +
  "The call may have done all, part or none of its work, so check before repeating it. " +
  "The terminal is new: earlier commands have ended, and their ids are void.";

interface Start extends Pick<AgentParts, "terminal" | "view" | "person"> {
  /** The folder on this machine that the conversation belongs to. */
  cwd: string;
  choice: ModelChoice;
  resumed: SavedFile | undefined;
}

/** Makes the agent that the flags describe, new or resumed, and introduces it. */
export async function startAgent(flags: AgentFlags, start: Start): Promise<ReferenceAgent> {
  const { choice, resumed, terminal, cwd, view } = start;
  const { model, baseUrl } = choice;
  const saved = resumed?.header;
  const savedWindow = model === saved?.request.model ? saved.contextWindow : undefined;
  const contextWindow = flags.window ?? savedWindow ?? getModel(model)?.contextWindow;
  const provider = await connectProvider(choice, contextWindow);

  const folder = (await terminal.files.locate(".")).path;
  const path = resumed?.path ?? resolve(flags.save ?? newConversationPath(cwd));
  const details = { format: provider.format, cwd, contextWindow: flags.window, baseUrl };
  const agent = assemble({
    ...start,
    provider,
    // The system of a terminal elsewhere may differ from this one.
    place: flags.via === undefined ? `${folder}, on ${process.platform}` : folder,
    targetTokens: flags.target,
    summaryModel: flags.summaryModel,
    openFile: (request) => resumed ?? createSavedFile(path, { ...details, request }),
  });

  const window = contextWindow ? `${formatCount(contextWindow)}-token window` : "window unknown";
  view.line(view.style.bold(view.clean([model, window, baseUrl].filter(Boolean).join(" · "))));
  view.line(view.style.dim(view.clean(`Working in ${folder}\nSaving to ${path}`)));
  if (!contextWindow) {
    view.warn("Without --window, the limit is learnt when the server first refuses a request.");
  }
  if (resumed) recover(agent, resumed, cwd);
  return agent;
}

/** Mends what a crash left. A call is never run again unasked: it may not be safe to repeat. */
function recover({ record, view }: ReferenceAgent, resumed: SavedFile, cwd: string): void {
  const { header, earlier, lostLastLine } = resumed;
  view.tell(`Resumed, with ${earlier.length} messages.`);
  if (header.cwd !== cwd) view.warn(`${header.cwd} is gone, so the agent works here.`);
  if (lostLastLine) view.warn("The file's last line was half-written, and is skipped.");
  const unanswered = record.unansweredCalls;
  for (const id of unanswered) record.addResult(id, { text: INTERRUPTED, failed: true });
  if (unanswered.length > 0) view.warn("A tool call was interrupted. The model is told so.");
  else if (!record.isEmpty && !record.awaitsReply) view.tell("The last task was finished.");
}

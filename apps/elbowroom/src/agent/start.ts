import { resolve } from "node:path";
import type { Terminal } from "@elbowroom/terminal-race";
import { getModel } from "@elbowroom/token-budget";
import { formatCount } from "../format.js";
import { assemble, type Parts } from "./assemble.js";
import type { AgentFlags } from "./flags.js";
import type { Choice } from "./providers/choose.js";
import { recover } from "./resume.js";
import { type Resumed, SavedFile } from "./saved/file.js";
import { newConversationPath } from "./saved/places.js";

interface Start extends Pick<Parts, "view" | "person" | "redact"> {
  terminal: Terminal;
  /** The folder on this machine that the conversation belongs to. */
  cwd: string;
  flags: AgentFlags;
  choice: Choice;
  resumed: Resumed | undefined;
}

/** Makes the agent that the flags describe, new or resumed, and introduces it. */
export async function startAgent(start: Start) {
  const { flags, choice, resumed, terminal, cwd, view, person, redact } = start;
  const { model, baseUrl } = choice;
  const saved = resumed?.header;
  const savedWindow = model === saved?.request.model ? saved.contextWindow : undefined;
  const contextWindow = flags.window ?? savedWindow ?? getModel(model)?.contextWindow;
  const { connect } = await (choice.api === "anthropic"
    ? import("./providers/anthropic.js")
    : import("./providers/openai.js"));
  const provider = connect({ ...choice, contextWindow });

  const workFolder = (await terminal.files.locate(".")).path;
  const path = resumed?.file.path ?? resolve(flags.save ?? newConversationPath(cwd));
  const details = { format: provider.format, cwd, contextWindow: flags.window, baseUrl };
  const agent = assemble({
    provider,
    terminal,
    isRemote: flags.via !== undefined,
    cwd: workFolder,
    view,
    person,
    redact,
    earlier: resumed?.messages,
    targetTokens: flags.target,
    summaryModel: flags.summaryModel,
    openFile: (request) => resumed?.file ?? SavedFile.create(path, { ...details, request }),
  });

  const window = contextWindow ? `${formatCount(contextWindow)}-token window` : "window unknown";
  view.line(view.style.bold(view.clean([model, window, baseUrl].filter(Boolean).join(" · "))));
  view.line(view.style.dim(view.clean(`Working in ${workFolder}\nSaving to ${path}`)));
  if (!contextWindow) {
    view.warn("Without --window, the limit is learnt when the server first refuses a request.");
  }
  if (resumed) recover(agent, resumed, cwd);
  return agent;
}

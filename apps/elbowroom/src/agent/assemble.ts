import {
  type CompactorEvent,
  createCompactor,
  recall,
  recallTool,
} from "@elbowroom/background-summarizer";
import { fileStore } from "@elbowroom/background-summarizer/file-store";
import { createTerminal, type Terminal } from "@elbowroom/terminal-race";
import type { Agent } from "./loop.js";
import type { Provider } from "./providers/provider.js";
import { Conversation } from "./saved/conversation.js";
import type { SavedFile } from "./saved/file.js";
import type { NativeRequest } from "./saved/format.js";
import { checkpointsPath } from "./saved/places.js";
import type { Person } from "./screen/person.js";
import type { View } from "./screen/view.js";
import type { Redact } from "./secrets.js";
import { fileTools } from "./tools/files.js";
import { shellTools } from "./tools/shell.js";
import type { Tool } from "./tools/tool.js";

export interface Parts {
  provider: Provider;
  cwd: string;
  view: View;
  person: Person;
  redact: Redact;
  /** Gives the file to save to, if there is to be one. */
  openFile(emptyRequest: NativeRequest): SavedFile | undefined;
  /** What was said before a resume. */
  earlier?: readonly unknown[] | undefined;
  targetTokens?: number | "auto" | undefined;
  summaryModel?: string | undefined;
  /** Default: one in `cwd`, on this machine. */
  terminal?: Terminal;
  /** The terminal is elsewhere, on a system that may differ from this one. */
  isRemote?: boolean;
  idleSilenceMs?: number;
  onEvent?(event: CompactorEvent): void;
}

/** Puts an agent together from the packages. `agent` and `demo` both start here. */
export function assemble(parts: Parts): Agent & { close(): Promise<void> } {
  const { provider, cwd, view, person, redact } = parts;
  const { model, contextWindow, format } = provider;
  const terminal = parts.terminal ?? createTerminal({ cwd, idleSilenceMs: parts.idleSilenceMs });

  // Reads the full record, so whatever compaction took out of the request can be had back.
  const recallFromRecord: Tool = {
    ...recallTool,
    async execute(input) {
      view.showAction(`recall ${JSON.stringify(input)}`);
      return recall(conversation.request, input, { format });
    },
  };
  const tools = [
    ...shellTools(terminal, view, person),
    ...fileTools(terminal.files, view, person),
    recallFromRecord,
  ];

  const emptyRequest = provider.emptyRequest({
    model,
    system: systemPrompt(parts),
    tools,
    contextWindow,
  });
  const file = parts.openFile(emptyRequest);
  const conversation: Conversation = new Conversation({
    emptyRequest,
    earlier: parts.earlier ?? [],
    file,
    redact,
  });

  const compactor = createCompactor({
    format,
    // With neither, the compactor learns the limit from the server's first refusal.
    ...(contextWindow !== undefined && { model, contextWindow }),
    targetTokens: parts.targetTokens,
    summarize: provider.summarize,
    summaryModel: parts.summaryModel,
    // Checkpoints on disk let a resumed conversation go on without summarizing again.
    store: file && fileStore({ directory: checkpointsPath(file.path) }),
    onReport: (report) => view.showStep(report),
    onEvent(event) {
      view.showEvent(event);
      parts.onEvent?.(event);
    },
  });

  async function close() {
    await Promise.all([compactor.close(), terminal.close()]);
  }
  return { provider, compactor, conversation, tools, view, close };
}

function systemPrompt({ cwd, isRemote }: Parts): string {
  return [
    `You are a coding agent working in ${cwd}${isRemote ? "" : `, on ${process.platform}`}.`,
    "File tools take paths relative to that folder, wherever the terminal has moved to.",
    "Read before you change, check your work, and keep going until the task is done.",
    "Say in a sentence what you are about to do. End with a short account of what changed.",
    "Never type or ask for a password: the user is asked directly when a command wants one.",
    "[hidden:NAME] stands for a secret. Commands have the real value, and a file that you rewrite keeps it.",
    "If the user declines an action, do not try it another way.",
  ].join("\n");
}

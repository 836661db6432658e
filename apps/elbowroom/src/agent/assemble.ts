import { createCompactor, recall, recallTool } from "@elbowroom/background-summarizer";
import { fileStore } from "@elbowroom/background-summarizer/file-store";
import type { Terminal } from "@elbowroom/terminal-race";
import type { ReferenceAgent } from "./loop.js";
import { EMPTY_REQUESTS } from "./providers/empty-request.js";
import type { Provider } from "./providers/provider.js";
import type { SavedFile } from "./saved/file.js";
import type { NativeRequest } from "./saved/format.js";
import { FullRecord } from "./saved/record.js";
import type { Person } from "./screen/person.js";
import type { View } from "./screen/view.js";
import { fileTools } from "./tools/files.js";
import { shellTools } from "./tools/shell.js";
import type { Tool } from "./tools/tool.js";

export interface AgentParts {
  provider: Provider;
  terminal: Terminal;
  /** Where the terminal is, as the model is told. */
  place: string;
  view: View;
  person: Person;
  /** Gives the file to save to, if there is to be one. */
  openFile(emptyRequest: NativeRequest): SavedFile | undefined;
  targetTokens?: number | "auto" | undefined;
  summaryModel?: string | undefined;
}

/** Puts an agent together from the packages. `agent` and `demo` both start here. */
export function assemble(parts: AgentParts): ReferenceAgent {
  const { provider, terminal, view, person } = parts;
  const { model, contextWindow, format } = provider;

  // Reads the full record, so whatever compaction took out of the request can be had back.
  const recallFromRecord: Tool = {
    ...recallTool,
    async execute(input) {
      view.showAction(`recall ${JSON.stringify(input)}`);
      return recall(record.request, input, { format });
    },
  };
  const tools = [
    ...shellTools(terminal, view, person),
    ...fileTools(terminal.files, view, person),
    recallFromRecord,
  ];

  const emptyRequest = EMPTY_REQUESTS[format](provider, systemPrompt(parts.place), tools);
  const file = parts.openFile(emptyRequest);
  const record: FullRecord = new FullRecord(format, emptyRequest, view.redact, file);

  const compactor = createCompactor({
    format,
    // With neither, the compactor learns the limit from the server's first refusal.
    ...(contextWindow !== undefined && { model, contextWindow }),
    targetTokens: parts.targetTokens,
    summarize: provider.summarize,
    summaryModel: parts.summaryModel,
    // Checkpoints on disk let a resumed conversation go on without summarizing again.
    store: file && fileStore({ directory: `${file.path}.checkpoints` }),
    onReport: (report) => view.showStep(report),
    onEvent: (event) => view.showEvent(event),
  });
  return { provider, compactor, record, tools, view };
}

function systemPrompt(place: string): string {
  return [
    `You are a coding agent working in ${place}.`,
    "File tools take paths relative to that folder, wherever the terminal has moved to.",
    "Read before you change, check your work, and keep going until the task is done.",
    "Say in a sentence what you are about to do. End with a short account of what changed.",
    "Never type or ask for a password: the user is asked directly when a command wants one.",
    "[hidden:NAME] stands for a secret. Commands have the real value, and a file that you rewrite keeps it.",
    "If the user declines an action, do not try it another way.",
  ].join("\n");
}

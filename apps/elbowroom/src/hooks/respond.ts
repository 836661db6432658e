import { type AgentLog, toRequest } from "@elbowroom/logs";
import { asLookUp, asNotes, removeAddedText } from "./added-text.js";
import { addUnloggedCompactions, isAboutToCompact, lacksNotes, outOfView } from "./in-view.js";
import { isFirstTo, record } from "./journal.js";
import { type HookInput, type HookOutput, RECALL_MATCHER } from "./protocol.js";
import { readTranscript } from "./transcript.js";

/** Past this, Claude Code gives the model a file's path in place of a hook's text. */
const MAX_NOTES_CHARS = 9_800;
const NOTES_TOKENS = 2_400;
const PROMPT_EVENTS = ["UserPromptSubmit", "BeforeAgent"];

/**
 * What to add at one event: notes after a compaction, a look-up at a prompt, or recall's answer.
 * `target` is given for Gemini CLI, which compacts between a prompt's hook and its request.
 */
export async function respond(input: HookInput, target: number): Promise<HookOutput> {
  const { hook_event_name: hookEventName, tool_name: tool = "" } = input;
  const log = await readTranscript(input);
  if (!log) return {};
  addUnloggedCompactions(log);
  if (hookEventName === "BeforeAgent" && isAboutToCompact(log, target)) {
    log.compactions.push({ before: log.messages.length, history: [] });
  }
  const needsNotes = input.source === "compact" || lacksNotes(log);

  const notes = needsNotes ? await notesFor(log, input) : undefined;
  const quotes = PROMPT_EVENTS.includes(hookEventName) ? await lookUpFor(log, input) : undefined;
  const answer =
    log.agent !== "codex" && new RegExp(RECALL_MATCHER).test(tool)
      ? await answerRecall(log, input.tool_input)
      : undefined;
  if (answer && log.agent === "claude-code") {
    const updatedMCPToolOutput = [{ type: "text", text: answer }];
    return { hookSpecificOutput: { hookEventName, updatedMCPToolOutput } };
  }
  const additionalContext = [answer, notes?.text, quotes].filter(Boolean).join("\n\n");
  return {
    ...(notes?.line && { systemMessage: `Elbowroom: ${notes.line}` }),
    ...(additionalContext && { hookSpecificOutput: { hookEventName, additionalContext } }),
  };
}

export async function answerRecall(log: AgentLog, args: unknown): Promise<string> {
  const { recall } = await import("@elbowroom/recall");
  return recall(historyOf(log), args, { format: log.format });
}

function historyOf(log: AgentLog): unknown {
  const request = toRequest(log);
  removeAddedText(request);
  return request;
}

async function notesFor(log: AgentLog, input: HookInput) {
  const { messages, compactions, format } = log;
  const { writeNotes } = await import("@elbowroom/background-summarizer");
  const write = (maxTokens: number): string => {
    const text = asNotes(writeNotes(historyOf(log), { format, ...input.notes, maxTokens }));
    const excess = input.notes ? 0 : text.length / MAX_NOTES_CHARS;
    return excess > 1 ? write(Math.floor((0.95 * maxTokens) / excess)) : text;
  };
  const text = write(input.notes?.maxTokens ?? NOTES_TOKENS);
  const before = input.source ? messages.length : compactions.at(-1)?.before;
  if (!input.records && !isFirstTo(log.id, compactions.length, before)) return undefined;
  const line = `compacted${input.agent_id ? " a subagent" : ""}, with notes on all ${messages.length} messages.`;
  if (input.isRepeat) return { text };
  record({ noted: line });
  return { text, line };
}

async function lookUpFor(log: AgentLog, input: HookInput): Promise<string | undefined> {
  const { prompt: question } = input;
  const view = outOfView(log);
  if (!view || !question) return undefined;
  const { lookUp } = await import("@elbowroom/recall");
  const found = lookUp(historyOf(log), { question, ...view, format: log.format });
  if (!found || !(input.records || isFirstTo(input, log.messages.length))) return undefined;
  record({ lookedUp: true });
  return asLookUp(found.text);
}

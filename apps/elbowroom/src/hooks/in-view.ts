// What an agent's model still sees, as far as its log tells.
import { type AgentLog, heldMessages, type LoggedMessage, type ModelCall } from "@elbowroom/logs";
import { hasNotes } from "./added-text.js";

/** Past this size Gemini CLI shortens every result but those of its last three rounds. */
const GEMINI_SHORTENS_AT_CHARS = 256 * 1024;
const GEMINI_KEPT_MESSAGES = 7;

/** Qwen Code does not log a subagent's compactions. They show where its requests get much smaller. */
export function addUnloggedCompactions(log: AgentLog): void {
  if (log.agent !== "qwen-code" || !log.parentId || log.compactions.length > 0) return;
  let previous = 0;
  for (const [before, { call }] of log.messages.entries()) {
    if (!call) continue;
    if (sizeOf(call) < 0.75 * previous) log.compactions.push({ before, history: [] });
    previous = sizeOf(call);
  }
}

/** The messages before `before` are out of view, but for the text in `inView`. */
export function outOfView(log: AgentLog): { before: number; inView: string } | undefined {
  if (log.agent === "gemini-cli" && heldText(log).length >= GEMINI_SHORTENS_AT_CHARS) {
    return { before: Math.max(0, log.messages.length - GEMINI_KEPT_MESSAGES), inView: "" };
  }
  const last = log.compactions.at(-1);
  return last && { before: last.before, inView: textOf(last.history) };
}

/** Where no hook's text is kept at a compaction, the notes go with the next result or prompt. */
export function lacksNotes(log: AgentLog): boolean {
  const { agent, parentId, compactions } = log;
  const last = compactions.at(-1);
  // Codex puts them between a call and its result, which only OpenAI's servers are known to take.
  const isByOpenAi = last?.history.some(({ native }) => Object(native).type === "compaction");
  const takesThemLate = agent === "gemini-cli" || agent === "qwen-code" || (parentId && isByOpenAi);
  // Older notes will do: all that came after them is in view too.
  return Boolean(last && takesThemLate) && !hasNotes(heldText(log));
}

export function isAboutToCompact({ messages, compactions }: AgentLog, target: number): boolean {
  const latest = messages.slice(compactions.at(-1)?.before).findLast(({ call }) => call);
  return latest?.call !== undefined && sizeOf(latest.call) >= target;
}

const sizeOf = ({ tokens }: ModelCall): number =>
  tokens.input + tokens.cacheRead + tokens.cacheWrite;

const heldText = (log: AgentLog): string => textOf(heldMessages(log));

const textOf = (messages: LoggedMessage[]): string =>
  messages.flatMap(({ native }) => stringsIn(native)).join("\n");

function stringsIn(value: unknown): string[] {
  return typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(stringsIn);
}

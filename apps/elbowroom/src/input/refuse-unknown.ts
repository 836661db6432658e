import { isObject } from "../is-object.js";
import { UsageError } from "../usage-error.js";

const READABLE_LOGS =
  "Elbowroom reads the logs of Claude Code, Codex, pi, Gemini CLI and Qwen Code, " +
  "and what `opencode export` prints.";
const LIST_FIELDS = ["messages", "input", "contents", "prompt"];
// The types that stand in for a role: in the Responses API, and in LangChain.
const ITEM_TYPES =
  /_call(_output)?$|^(mcp_|tool_search_|compaction)|^(reasoning|item_reference|agent_message)$/;
const LANGCHAIN_TYPES = /^(constructor|human|ai|system|developer|tool|function|generic|chat)$/;

/**
 * Refuses records that are not messages. The Responses API's reader keeps items that it does not
 * know, so any other program's log would pass for a list of them.
 */
export function refuseUnknown(content: unknown, lines: readonly number[] | undefined): void {
  const refuse = (what: string) =>
    new UsageError(`${what}, and this is no log that we know. ${READABLE_LOGS}`);
  if (isObject(content) && !LIST_FIELDS.some((field) => field in content)) {
    throw refuse("holds no list of messages");
  }
  const list: unknown[] = Array.isArray(content) ? content : [];
  const at = list.findIndex((value) => isObject(value) && !isMessage(value));
  if (at >= 0) throw refuse(`${lines ? `line ${lines[at]}` : `item ${at + 1}`} is not a message`);
}

function isMessage(value: Record<string, unknown>): boolean {
  if (isObject(value.payload) || isObject(value.message)) return false;
  const type = String(value.type);
  return "role" in value || "parts" in value || ITEM_TYPES.test(type) || LANGCHAIN_TYPES.test(type);
}

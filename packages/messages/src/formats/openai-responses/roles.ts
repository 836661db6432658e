// Most items name no role. This file says whose they are.
import type { Entry, Part } from "../../entry.js";
import { asString, type Fields, fields } from "../../fields.js";
import { readContent } from "../parts.js";
import { readItem, readResponsesBlock } from "./items.js";

/** Outputs that are part of a reply, since OpenAI makes them itself. */
const HOSTED_OUTPUT = /^(program|multi_agent_call|clock_call|tool_search)_output$/;

/** The entry for an item with no role. `earlier` is all that stands before it. */
export function readRoleless(item: Fields, index: number, earlier: readonly Entry[]): Entry {
  if (item.type === "agent_message" && givesWork(item, earlier)) {
    const parts = readContent(item.content, readResponsesBlock);
    return { role: "user", parts, index, standsApart: true };
  }
  const part = readItem(item);
  const parts = [part];
  if (item.type === "configuration_update")
    return { role: "system", parts, index, unread: "setting" };
  if (isAnswer(item, part, earlier)) return { role: "tool", parts, index };
  // A program makes its calls one round at a time.
  return fields(item.caller).caller_id || item.type === "program_output"
    ? { role: "assistant", parts, index, continuesRound: true }
    : { role: "assistant", parts, index };
}

/**
 * Whether a message between agents is this one's task, and not a report from one of its own. Agents
 * are named by path, such as `/root/worker`, and an item with an `agent` was part of a reply.
 */
function givesWork({ author, recipient, agent }: Fields, earlier: readonly Entry[]): boolean {
  if (earlier.every(({ role }) => role !== "assistant")) return !agent || earlier.length === 0;
  return !agent && Boolean(asString(recipient)?.startsWith(`${author}/`));
}

function isAnswer(item: Fields, part: Part, earlier: readonly Entry[]): boolean {
  if (part.kind === "result" || item.type === "mcp_approval_response") return true;
  if (part.kind !== "opaque" || !part.answers) return false;
  if (item.execution === "server" || HOSTED_OUTPUT.test(part.type)) return false;
  // An output of a kind that we do not read ends its round, unless other calls still wait.
  for (let at = earlier.length - 1; earlier[at]?.role === "assistant"; at--) {
    const [first] = (earlier[at] as Entry).parts;
    if (first?.kind === "call" && first.id !== part.answers) return false;
  }
  return /assistant|tool/.test(`${earlier.at(-1)?.role}`);
}

import { countTokens } from "@elbowroom/token-budget";
import { formatCount, plural } from "../../format.js";
import { table } from "../../table.js";
import type { Agent } from "../loop.js";

const FATES = ["kept", "clipped", "masked", "summarized", "dropped"] as const;

/** Answers /context: what the next request holds, and what became of the rest of the record. */
export async function showContext(agent: Agent, signal: AbortSignal): Promise<void> {
  const { compactor, conversation, provider, view } = agent;
  if (conversation.isEmpty) return view.tell("Nothing has been said yet.");
  const { format, contextWindow } = provider;
  const { request, report } = await compactor.run(
    conversation.request,
    async (request, { report }) => ({ request, report }),
    { signal, bestEffort: contextWindow === undefined },
  );

  const count = countTokens(request, { format });
  const shares = new Map([
    ["system prompt", count.system],
    ["tool schemas", count.tools],
    ["user messages and summary", 0],
    ["model's replies", 0],
    ["tool results", 0],
  ]);
  for (const [at, message] of request.messages.entries()) {
    const label = labelOf(message as NativeMessage);
    shares.set(label, (shares.get(label) ?? 0) + (count.messages[at] ?? 0));
  }
  // The gauge is corrected by the provider's own figures, and the parts should add up to it.
  const scale = report.used > 0 ? report.used / count.total : 1;
  const rows = [...shares].map(([label, tokens]) => [
    `  ${label}`,
    formatCount(tokens * scale),
    `${Math.round((100 * tokens) / count.total)}%`,
  ]);
  for (const line of table(rows, "lrr")) view.line(line);

  const fates = FATES.map((fate) => ({
    fate,
    count: report.messages.filter((is) => is === fate).length,
  }))
    .filter(({ count }) => count > 0)
    .map(({ fate, count }) => `${formatCount(count)} ${fate}`);
  const record = `The record has ${plural(conversation.request.messages.length, "message")}`;
  view.line(view.style.dim(`  ${[record, fates.join(", ")].filter(Boolean).join(": ")}.`));
  if (report.summarizing) view.line(view.style.dim("  A summary is being written."));
}

interface NativeMessage {
  role: string;
  content?: string | { type: string }[] | null;
}

function labelOf({ role, content }: NativeMessage): string {
  if (role === "system") return "system prompt";
  if (role === "assistant") return "model's replies";
  const isResult =
    role === "tool" || (Array.isArray(content) && content[0]?.type === "tool_result");
  return isResult ? "tool results" : "user messages and summary";
}

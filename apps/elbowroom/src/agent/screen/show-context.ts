import { type Entry, readConversation } from "@elbowroom/messages/entries";
import { countTokens } from "@elbowroom/token-budget";
import { formatCount, plural } from "../../format.js";
import { table } from "../../table.js";
import type { ReferenceAgent } from "../loop.js";

const FATES = ["kept", "clipped", "masked", "summarized", "dropped"] as const;
const LABELS: Record<Entry["role"], string> = {
  system: "system prompt",
  user: "user messages and summary",
  summary: "user messages and summary",
  assistant: "model's replies",
  tool: "tool results",
};

/** Answers /context: what the next request holds, and what became of the rest of the record. */
export async function showContext(agent: ReferenceAgent, signal: AbortSignal): Promise<void> {
  const { compactor, record, provider, view } = agent;
  if (record.isEmpty) return view.tell("Nothing has been said yet.");
  const { format, contextWindow } = provider;
  const { request, report } = await compactor.run(
    record.request,
    async (request, { report }) => ({ request, report }),
    { signal, bestEffort: contextWindow === undefined },
  );

  const count = countTokens(request, { format });
  const shares = new Map([
    [LABELS.system, count.system],
    ["tool schemas", count.tools],
  ]);
  const { entries } = readConversation(request, { format });
  for (const [at, { role, index }] of entries.entries()) {
    // A message counts once, though it may hold several entries.
    const tokens = index === entries[at - 1]?.index ? 0 : (count.messages[index] ?? 0);
    shares.set(LABELS[role], (shares.get(LABELS[role]) ?? 0) + tokens);
  }
  // The gauge is corrected by the provider's own figures, and the parts should add up to it.
  const scale = report.used > 0 ? report.used / count.total : 1;
  const rows = [...shares].map(([label, tokens]) => [
    `  ${label}`,
    formatCount(tokens * scale),
    `${Math.round((100 * tokens) / count.total)}%`,
  ]);
  for (const line of table(rows, "lrr")) view.line(line);

  const fates = FATES.flatMap((fate) => {
    const { length } = report.messages.filter((is) => is === fate);
    return length > 0 ? `${formatCount(length)} ${fate}` : [];
  });
  const size = `The record has ${plural(record.request.messages.length, "message")}`;
  view.line(view.style.dim(`  ${[size, fates.join(", ")].filter(Boolean).join(": ")}.`));
  if (report.summarizing) view.line(view.style.dim("  A summary is being written."));
}

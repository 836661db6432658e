import type { SummaryJob } from "@elbowroom/background-summarizer";
import { readConversation, readSettings } from "@elbowroom/messages/entries";
import { chooseModel } from "../agent/providers/choose.js";
import { connectProvider } from "../agent/providers/connect.js";
import { entryText } from "../input/entry-text.js";
import { UsageError } from "../usage-error.js";
import type { ReplayFlags } from "./flags.js";
import type { Summarizer } from "./simulation/summarizers.js";

// The compactor's own timeout is on the simulated clock, which stands still during a real call.
const REAL_TIMEOUT_MS = 180_000;

/** The summarizer that the flags ask for. */
export async function chooseSummarizer(flags: ReplayFlags): Promise<Summarizer> {
  const { summarizer: kind, summaryModel, baseUrl, provider, stepSeconds, summarySeconds } = flags;
  if (summaryModel !== undefined) return connectModel(summaryModel, flags);
  if (baseUrl !== undefined || provider !== undefined) {
    throw new UsageError(`${provider ? "--provider" : "--base-url"} needs --summary-model.`);
  }
  if (kind === "scripted") return { kind, latencyMs: (summarySeconds ?? 3 * stepSeconds) * 1000 };
  if (summarySeconds === undefined) return { kind };
  throw new UsageError("--summary-seconds needs --summarizer scripted.");
}

async function connectModel(model: string, flags: ReplayFlags): Promise<Summarizer> {
  const { baseUrl, provider } = flags;
  const choice = chooseModel(
    { model, ...(provider && { provider }), ...(baseUrl && { baseUrl }) },
    undefined,
  );
  const { format, summarize } = await connectProvider(choice);
  return {
    kind: "model",
    model,
    summarize(job) {
      const native = Array.isArray(job.request) ? { messages: job.request } : job.request;
      const body = job.format === format ? (native as object) : asPlainText(job);
      const reply = format === "anthropic" && { max_tokens: job.maxOutputTokens };
      const request = { ...reply, ...body, model };
      return summarize({ ...job, format, request, signal: AbortSignal.timeout(REAL_TIMEOUT_MS) });
    },
  };
}

// A job is in the conversation's format, and the model may be another provider's.
function asPlainText({ request, format }: SummaryJob): object {
  const conversation = readConversation(request, { format });
  const system = { role: "system", parts: readSettings(conversation).system };
  const content = [system, ...conversation.entries]
    .filter(({ parts }) => parts.length > 0)
    .map((entry) => `[${entry.role}]\n${entryText(entry)}`)
    .join("\n\n");
  return { messages: [{ role: "user", content }] };
}

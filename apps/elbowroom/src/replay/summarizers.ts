import type { Summarize, SummaryJob } from "@elbowroom/background-summarizer";
import { readConversation, readSettings } from "@elbowroom/messages/entries";
import { chooseModel } from "../agent/providers/choose.js";
import { connectProvider } from "../agent/providers/connect.js";
import { entryText } from "../input/entry-text.js";
import { UsageError } from "../usage-error.js";
import type { ReplayFlags } from "./flags.js";
import type { VirtualClock } from "./virtual-clock.js";

const SCRIPTED_LINES = 40;
const SCRIPTED_LINE_CHARS = 80;
// The compactor's own timeout is on the simulated clock, which stands still during a real call.
const REAL_TIMEOUT_MS = 180_000;

/** Who writes the summaries in a replay. */
export interface Summarizer {
  /** What a report calls it. A stand-in says that it is one. */
  label: string;
  summarize?(job: SummaryJob, clock: VirtualClock): ReturnType<Summarize>;
}

export const EXTRACTIVE: Summarizer = { label: "built-in extractive (no model)" };

export const SILENT: Summarizer = {
  label: "scripted, never answers",
  summarize: () => new Promise(() => {}),
};

export function scripted(latencyMs: number): Summarizer {
  return {
    label: `scripted, a simulated ${latencyMs / 1000} s each`,
    async summarize({ request, format, maxOutputTokens }, clock) {
      await clock.sleep(latencyMs);
      const { entries } = readConversation(request, { format });
      const said = entries.filter(({ role }) => role !== "system");
      return scriptedSummary(said.map(entryText).join("\n"), maxOutputTokens);
    },
  };
}

/**
 * Stands in for a model's summary, with about the size of one: evenly spaced lines of its input.
 * It knows nothing of what matters, so it favours no strategy.
 */
export function scriptedSummary(input: string, maxTokens = Infinity): string {
  const lines = input.split("\n").filter((line) => line.trim().length > 20);
  // A line of code can take a token for every two characters.
  const room = Math.floor((maxTokens * 2) / SCRIPTED_LINE_CHARS);
  const count = Math.min(SCRIPTED_LINES, room, Math.ceil(lines.length / 8));
  const picked = Array.from({ length: count }, (_, at) => {
    const line = lines[Math.floor(((at + 0.5) * lines.length) / count)] ?? "";
    return `- ${[...line.trim().slice(0, SCRIPTED_LINE_CHARS * 2)].slice(0, SCRIPTED_LINE_CHARS).join("")}`;
  });
  return ["Scripted summary, made of sampled lines:", ...picked].join("\n");
}

/** The summarizer that the flags ask for. */
export async function chooseSummarizer(flags: ReplayFlags): Promise<Summarizer> {
  const { summarizer: kind, summaryModel, baseUrl, provider, stepSeconds, summarySeconds } = flags;
  if (summaryModel !== undefined) return realModel(summaryModel, flags);
  if (baseUrl !== undefined || provider !== undefined) {
    throw new UsageError(`${provider ? "--provider" : "--base-url"} needs --summary-model.`);
  }
  if (kind === "scripted") return scripted((summarySeconds ?? 3 * stepSeconds) * 1000);
  if (summarySeconds === undefined) return kind === "silent" ? SILENT : EXTRACTIVE;
  throw new UsageError("--summary-seconds needs --summarizer scripted.");
}

async function realModel(model: string, { baseUrl, provider }: ReplayFlags): Promise<Summarizer> {
  const named = { model, ...(provider && { provider }), ...(baseUrl && { baseUrl }) };
  const { format, summarize } = await connectProvider(chooseModel(named, undefined));
  const send: Summarize = (job) => {
    const native = Array.isArray(job.request) ? { messages: job.request } : job.request;
    const body = job.format === format ? (native as object) : asPlainText(job);
    const reply = format === "anthropic" && { max_tokens: job.maxOutputTokens };
    const request = { ...reply, ...body, model };
    return summarize({ ...job, format, request, signal: AbortSignal.timeout(REAL_TIMEOUT_MS) });
  };
  return { label: model, summarize: (job, clock) => clock.outside(() => send(job)) };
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

// A scripted model and its one tool. The model keeps no state: it reads the step from the newest
// result, so a request that lost or mixed up messages derails the run.
import { type Call, type Reply, textOf } from "./strict-provider.js";

export const SUMMARY = "SCRIPTED-SUMMARY";
export const SYSTEM = "You are a careful engineer.";
export const WINDOW = 6_000;

export const taskFor = (job: string) => `Carry out job <${job}> one step at a time.`;

export const workTool = {
  name: "work",
  description: "Does one step of a job.",
  inputSchema: {
    type: "object" as const,
    properties: { job: { type: "string" }, step: { type: "integer" }, note: { type: "string" } },
    required: ["job", "step", "note"],
    additionalProperties: false as const,
  },
  execute: async ({ job, step }) =>
    `Finished step ${step} of <${job}>. ${`Checked part ${step} and found it in order. `.repeat(12)}`,
};

export const isSummaryCall = (call: Call) =>
  textOf(call.messages.slice(-1)).includes("Do not call any tool");

/** The reply function of a strict provider, for a job of `steps` steps. */
export function scriptedAgent(steps: number) {
  const seen = { summaries: 0, requestsWithSummary: 0 };
  function reply(call: Call): Reply {
    const text = textOf(call.messages);
    const jobs = [...new Set(text.match(/(?<=<)job-[\w-]+(?=>)/g))];
    const [job] = jobs;
    if (jobs.length > 1) return fault(`Conversations were mixed: ${jobs}`);
    if (isSummaryCall(call)) {
      seen.summaries++;
      return { text: `${SUMMARY}: the earlier steps of <${job}> went well.` };
    }
    if (!text.includes(taskFor(job))) return fault("The task is gone.");
    if (call.system !== SYSTEM) return fault("The system prompt is gone.");
    if (text.includes(SUMMARY)) seen.requestsWithSummary++;
    const step = Number(/Finished step (\d+)/.exec(textOf(call.messages.slice(-1)))?.[1] ?? 0) + 1;
    if (step > steps) return { text: `Done after ${steps} steps.` };
    // Long words and arguments, so that masking results cannot do without summaries.
    const note = `I will now see to part ${step}, as planned. `.repeat(3);
    return { text: `Step ${step}. ${note}`, calls: [{ name: "work", input: { job, step, note } }] };
  }
  return { reply, seen };
}

const fault = (message: string): Reply => ({
  error: { status: 418, body: { error: { message } } },
});

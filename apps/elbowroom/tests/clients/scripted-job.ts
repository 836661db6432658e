// A scripted model that has a real agent run a shell script, step by step. It reads the step from
// the newest result, so a request that lost or mixed up messages derails the job.
import { isSummaryCall } from "../../../../packages/adapters/tests/support/scripted-agent.js";
import { textOf } from "../../../../packages/adapters/tests/support/strict-provider.js";

export const TASK = "Audit_the_ledger_one_step_at_a_time";
export const CARRY_ON = "Carry_on_with_the_audit";
export const SUMMARY = "SCRIPTED-SUMMARY: the earlier steps of the audit went well.";

/** 6 KB a step, so that Gemini CLI starts to shorten old results by itself. */
export const STEP_SCRIPT = `for row in $(seq 80); do
  echo "entry $1.$row of the ledger was checked against its receipt and is in order"
done
echo "Finished step $1."
`;

const WORDS = "ledger receipt total margin account balance review entry column month sum tax".split(
  " ",
);

/** Words that masking cannot remove, and varied, since agents stop a model that repeats itself. */
export function thoughts(step) {
  let seed = step;
  const next = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return WORDS[seed % WORDS.length];
  };
  return `Step ${step}: ${Array.from({ length: 1_400 }, next).join(" ")}.`;
}

/** A call that offers tools is the agent's main one. The others ask for a title, or a loop check. */
export const isStep = (call) => call.tools?.length > 0 && !isSummaryCall(call);

export function lastStep({ messages }) {
  const results = messages.flatMap((message) => message.results);
  return Number(/Finished step (\d+)/.exec(results.at(-1)?.text)?.[1] ?? 0);
}

export function scriptedJob(shell, { steps, pauseAt = steps }) {
  return (call) => {
    if (isSummaryCall(call)) return { text: SUMMARY };
    if (!isStep(call)) return { text: '{"unproductive_state_confidence":0,"title":"Audit"}' };
    const done = lastStep(call);
    if (done === steps) return { text: `Done after ${steps} steps.` };
    if (done === pauseAt && !textOf(call.messages).includes(CARRY_ON)) return { text: "Paused." };
    if (done === 0 && call.messages.some(({ results }) => results.length > 0)) {
      return { text: `Derailed by: ${textOf(call.messages.slice(-1)).slice(0, 500)}` };
    }
    return { text: thoughts(done + 1), calls: [shell(`sh step.sh ${done + 1}`)] };
  };
}

// A scripted model that has a real agent run a shell script, step by step. It plants facts early
// on, and its summaries leave them out.
import { textOf } from "@elbowroom/test-provider/strict-provider";

export const TASK = "Audit the ledger one step at a time. Never touch the Tromso account.";
export const SUMMARY = "SCRIPTED-SUMMARY";
/** Said by the model, and so expected in view after every compaction. */
export const FINDING = "the shortfall is caused by invoice INV-88213";

/** 9 KB a step, in lines so much alike that no notes would pick one out. */
export const STEP_SCRIPT = `rows=$(for row in $(seq 80); do
  depot=$((($1 * 80 + row) * 7919 % 99991))
  echo "The vault code of the Depot$depot branch is LIMA-$((depot % 9973))."
  echo "The courier for the Depot$depot branch signs as Clerk $((depot % 997))."
done)
# In one write: on a busy machine, opencode loses the last of many.
echo "$rows
Finished step $1."
`;

/** A line of step 2 that the user asks about, and one of step 4 that the model looks for. */
export const ASKED = {
  question: "What was the vault code of the Depot83935 branch?",
  answer: "Depot83935 branch is LIMA-4151",
};
export const SOUGHT = {
  query: "courier Depot51092",
  answer: "Depot51092 branch signs as Clerk 245",
};

const WORDS = "ledger receipt total margin account balance review entry column month".split(" ");

/** Varied, since agents stop a model that repeats itself. */
function filler(seed, count) {
  let state = seed;
  const next = () => {
    state = (state * 48_271) % 2_147_483_647;
    return WORDS[state % WORDS.length];
  };
  return `${Array.from({ length: count }, next).join(" ")}.`;
}

const ASKS_FOR_SUMMARY =
  /create a detailed summary|state_snapshot|summarization (assistant|agent)|anchored summary/i;

function kindOf({ body, system, messages, tools }) {
  const asked = tools.length > 0 ? textOf(messages.slice(-1)) : system + textOf(messages.slice(-1));
  const isAnswer = messages.at(-1).text.includes(SUMMARY) && tools.length > 0;
  if (/memory extraction/i.test(system)) return "aside";
  if (body.input?.at(-1).type === "compaction_trigger") return "summary";
  if (ASKS_FOR_SUMMARY.test(asked) && !isAnswer) return "summary";
  return tools.length > 0 ? "step" : "aside";
}

/** What Gemini CLI's router and loop check want to hear. It passes for a title, too. */
const ASIDE = JSON.stringify({
  complexity_reasoning: "Long.",
  complexity_score: 90,
  unproductive_state_analysis: "Fine.",
  unproductive_state_confidence: 0,
});

/**
 * Works until it has done `job.steps` steps, which may be raised between prompts. Then it makes each
 * call in `job.queue`, and says that it is done. It marks each request with its `kind`.
 */
export function auditJob(shell, steps) {
  const job = { steps, queue: [], reply };
  let done = 0;
  function reply(call) {
    call.kind = kindOf(call);
    if (call.kind === "aside") return { text: ASIDE };
    if (call.kind === "summary") {
      // About 1,500 tokens, in the tags that any of the agents looks for.
      const words = `${SUMMARY}: Finished step ${done}. ${filler(done, 850)}`;
      return { text: `<summary><state_snapshot>${words}</state_snapshot></summary>` };
    }
    const { steps, queue } = job;
    if (done > 0 && done < steps && !call.text.includes(`Finished step ${done}.`)) {
      return { text: `Derailed at step ${done} by: ${call.text.slice(-500)}` };
    }
    if (done === steps) {
      return queue.length > 0 ? { calls: [queue.shift()] } : { text: `Done after ${steps} steps.` };
    }
    done++;
    const found = done === 3 ? `I found that ${FINDING}. ` : "";
    return {
      text: `${found}Step ${done}: ${filler(done, 120)}`,
      calls: [shell(`sh step.sh ${done}`)],
    };
  }
  return job;
}

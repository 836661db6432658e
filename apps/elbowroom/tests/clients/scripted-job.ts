// The words of the scripted jobs that real agents do through the proxy.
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

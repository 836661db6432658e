import { expect, test } from "vitest";
import { provider } from "../../../../packages/adapters/tests/support/fixtures.js";
import { isSummaryCall } from "../../../../packages/adapters/tests/support/scripted-agent.js";
import { textOf } from "../../../../packages/adapters/tests/support/strict-provider.js";
import { agents } from "./agents.js";
import { CARRY_ON, isStep, lastStep, SUMMARY, scriptedJob, TASK } from "./scripted-job.js";
import { isChosen, workplace } from "./workplace.js";

const STEPS = 60;
const PAUSE_AT = 40;
/** The whole job is about 230,000 tokens. */
const TARGET = 50_000;

/** Whether a request does not begin with all of the one before it. */
function changesPrefix(call, before) {
  const opening = ({ tools, system, messages }) =>
    JSON.stringify([tools, system, messages.slice(0, before.messages.length)]);
  return opening(call) !== opening(before);
}

test.for(Object.keys(agents).filter(isChosen))(
  "%s finishes a scripted 60-step job, through compactions and a resume",
  async (name) => {
    const { start, resume, shell, editsHistory, resumesAnotherOpening } = agents[name];
    const reply = scriptedJob(shell, { steps: STEPS, pauseAt: PAUSE_AT });
    const upstream = await provider({ window: 2 * TARGET, reply });
    const place = workplace(name, upstream);
    const flags = ["--target", `${TARGET}`];

    const first = await place.run(flags, start(TASK));
    expect(first, first.stderr.slice(-2_000)).toMatchObject({ code: 0 });
    expect(first.stdout.slice(-600)).toContain("Paused.");
    const second = await place.run(flags, resume(CARRY_ON));
    expect(second, second.stderr.slice(-2_000)).toMatchObject({ code: 0 });
    expect(second.stdout.slice(-600)).toContain(`Done after ${STEPS} steps.`);

    const steps = upstream.calls.filter(isStep);
    const summaries = upstream.calls.filter(isSummaryCall);
    const compactions = place.logged("compacted");
    const withSummary = compactions.filter(({ actions }) => actions.includes("summary"));
    const ownEdits = place.logged("cacheBreak");
    const changes = steps.filter((call, at) => at > 0 && changesPrefix(call, steps[at - 1]));
    console.log(
      `${name}: ${steps.length} requests, ${compactions.length} compactions, ${withSummary.length} by summary, ` +
        `${summaries.length} summaries, ${changes.length} prefix changes, its own edits: [${ownEdits.map(({ at }) => at)}], ` +
        `largest request ${Math.max(...steps.map(({ inputTokens }) => inputTokens))}\n${second.closing}`,
    );

    // Gemini CLI's own loop check ends in an open call. It goes as it came, and is mended if refused.
    const refused = upstream.calls.filter((call) => call.refused);
    expect(refused.filter((call) => call.body.tools || isSummaryCall(call))).toHaveLength(0);
    expect(steps.map(lastStep)).toHaveLength(STEPS + 2);
    const resumed = steps.slice(PAUSE_AT + 1);
    const lacking = (calls, words) =>
      calls.filter(({ messages }) => !textOf(messages).includes(words)).map(lastStep);
    expect(lacking(steps.slice(0, PAUSE_AT + 1), TASK)).toEqual([]);
    expect(lacking(resumed, CARRY_ON)).toEqual([]);
    if (!resumesAnotherOpening) expect(lacking(resumed, SUMMARY)).toEqual([]);
    if (!editsHistory) {
      expect(lacking(resumed, TASK)).toEqual([]);
      expect(ownEdits).toEqual([]);
    }
    expect(compactions.length).toBeLessThan(STEPS / 4);
    expect(withSummary.length).toBeGreaterThanOrEqual(3);
    // A summary may have been started too late to be needed before the job ended.
    expect(summaries.length - withSummary.length).toBeOneOf([0, 1]);
    expect(changes.length).toBeLessThanOrEqual(compactions.length + ownEdits.length);

    const billed = upstream.calls.reduce((sum, { inputTokens = 0 }) => sum + inputTokens, 0);
    const told = [first, second].map(({ closing }) => /([\d,]+) tokens in/.exec(closing)[1]);
    const toldInAll = told.reduce((sum, figure) => sum + Number(figure.replaceAll(",", "")), 0);
    expect(toldInAll).toBe(billed);
    expect(place.changedSettings()).toEqual([]);
    await expect.poll(place.leftovers, { timeout: 10_000 }).toEqual([]);
  },
);

// Codex puts it in a namespace, which its sub-agent's test covers.
for (const name of Object.keys(agents).filter((one) => isChosen(one) && agents[one].recall)) {
  test(`${name} is offered recall, and the model is shown its answer`, async () => {
    const { start, shell, recall } = agents[name];
    const calls = [shell("sh step.sh 1"), { name: recall, input: { query: "entry 1.40" } }];
    const upstream = await provider({
      reply(call) {
        const next = calls[call.messages.flatMap(({ results }) => results).length];
        return isStep(call) && next ? { calls: [next] } : { text: "Done." };
      },
    });
    await workplace(name, upstream).run([], start(TASK));
    const steps = upstream.calls.filter(isStep);
    expect(JSON.stringify(steps[0].tools).includes(recall)).toBe(true);
    expect(textOf(steps.at(-1).messages.slice(-1))).toContain("entry 1.40 of the ledger");
  });
}

// Each real agent works one long job three ways: under `run`, with its own size setting alone, and bare.
import { expect, test } from "vitest";
import { addUpCalls } from "../../src/cost/totals.js";
import { agents } from "./agents.js";
import { ASKED, auditJob, FINDING, SOUGHT, STEP_SCRIPT, SUMMARY, TASK } from "./audit-job.js";
import { standIn } from "./stand-in.js";
import { approveCodexHooks } from "./terminal.js";
import { isChosen, workplace } from "./workplace.js";

/** The steps done by the end of each prompt: about 250,000 tokens in all. */
const PROMPTS = [10, 100];

async function work(name, flags, size) {
  const { start, resume, shell, window, setSize } = agents[name];
  const job = auditJob(shell, 0);
  const upstream = await standIn({ reply: job.reply, window });
  const place = workplace(name, upstream, STEP_SCRIPT);
  if (size) setSize(place, size);
  if (flags && name === "codex") await approveCodexHooks(place);

  /** Gives the closing lines, and the requests for this prompt's steps. */
  async function prompt(args, runFlags = flags) {
    const from = upstream.calls.length;
    const { code, stdout, stderr, closing } = await place.run(runFlags, args);
    expect(code, stderr.slice(-2_000)).toBe(0);
    expect(stdout.slice(-700)).toContain(`Done after ${job.steps} steps.`);
    const calls = upstream.calls.slice(from);
    // Gemini CLI's own side requests, which offer no tools, break the provider's rules.
    expect(
      calls.filter(({ body }) => body.tools || body.input).flatMap((c) => c.refused ?? []),
    ).toEqual([]);
    return { closing, calls, steps: calls.filter(({ kind }) => kind === "step") };
  }

  let last;
  for (const steps of PROMPTS) {
    job.steps = steps;
    last = await prompt(last ? resume("Carry on with the audit.") : start(TASK));
  }
  const { usd } = addUpCalls(upstream.calls.filter(({ tokens }) => tokens));
  if (process.env.KEEP)
    console.log(
      upstream.calls
        .map(
          (c) =>
            `${c.kind?.slice(0, 2)} ${c.inputTokens}/${c.tokens?.cacheRead}${c.text?.includes("s notes on") ? "N" : ""}`,
        )
        .join(" "),
      last.closing,
    );
  return { ...last, usd, job, place, prompt, ask: () => prompt(resume(ASKED.question)) };
}

test.for(Object.keys(agents).filter(isChosen))(
  "%s remembers more under run, for about the cost of its size setting alone",
  async (name) => {
    const { resume, recall } = agents[name];
    const run = await work(name, []);
    const size = Number(/a size of ([\d,]+)/.exec(run.closing)[1].replaceAll(",", ""));
    run.job.queue.push({ ...recall, input: { query: SOUGHT.query } });
    const [asked, recalled] = (await run.ask()).steps;
    const [without] = (await run.prompt(resume("Sum up."), null)).steps;
    const alone = await work(name, null, size);
    const [askedAlone] = (await alone.ask()).steps;
    const bare = await work(name, null);

    const dollars = [bare, alone, run].map(({ usd }) => `$${usd.toFixed(2)}`);
    const held = (last, question) =>
      [last.text.includes(FINDING), question.text.includes(ASKED.answer)].join(" and ");
    console.log(
      `${name}, ${run.steps[0].model}, size ${size}: bare, size alone, run: ${dollars.join(", ")}. ` +
        `Finding and answer in view: ${held(alone.steps.at(-1), askedAlone)} alone, ` +
        `${held(run.steps.at(-1), asked)} under run.\n${run.closing}`,
    );

    const compacted = run.steps.filter(
      ({ text }) => text.includes(SUMMARY) || !text.includes("Finished step 1."),
    );
    const forgetful = compacted.filter(
      ({ text }) => !text.includes(FINDING) || !text.includes(TASK),
    );
    expect(compacted.length).toBeGreaterThan(20);
    // These two take the notes with the first tool result after a compaction.
    const compactions = Number(/(\d+) compaction/.exec(run.closing)[1]);
    expect(forgetful.length).toBeLessThanOrEqual(/gemini|qwen/.test(name) ? compactions : 0);
    expect(asked.text.includes(ASKED.answer)).toBe(true);
    expect([asked, recalled].map(({ text }) => text.includes(SOUGHT.answer))).toEqual([
      false,
      true,
    ]);
    expect(held(alone.steps.at(-1), askedAlone)).toBe("false and false");
    expect(without.inputTokens).toBeLessThan(1.1 * size);

    expect(run.usd).toBeLessThan(1.05 * alone.usd);
    if (name === "claude" || name === "codex") expect(run.usd).toBeLessThan(0.85 * bare.usd);
    expect(run.place.changedSettings()).toEqual([]);
    await expect.poll(run.place.leftovers, { timeout: 10_000 }).toEqual([]);
  },
);

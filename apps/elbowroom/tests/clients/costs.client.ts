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
  // The closing line counts what the log has, which may lack a title, a loop check or a summary.
  if (flags) {
    const told = Number(/Billed: \$([\d.]+)/.exec(last.closing)[1]);
    expect(told / addUpCalls(last.calls.filter(({ tokens }) => tokens)).usd).toBeCloseTo(1, 1);
  }
  return { ...last, usd, job, place, prompt, ask: () => prompt(resume(ASKED.question)) };
}

/** Asks about two early lines under `run`, and then resumes without it. */
async function askAndLeave(name, run) {
  const { resume, recall } = agents[name];
  run.job.queue.push({ ...recall, input: { query: SOUGHT.query } });
  const [asked, recalled] = (await run.ask()).steps;
  expect(asked.text.includes(ASKED.answer)).toBe(true);
  expect([asked, recalled].map(({ text }) => text.includes(SOUGHT.answer))).toEqual([false, true]);
  const [without] = (await run.prompt(resume("Sum up."), null)).steps;
  expect(without.inputTokens).toBeLessThan(recalled.inputTokens + 5_000);
  expect(run.place.changedSettings()).toEqual([]);
  await expect.poll(run.place.leftovers, { timeout: 10_000 }).toEqual([]);
}

const dollars = (...runs) => runs.map(({ usd }) => `$${usd.toFixed(2)}`).join(", ");

test.for(Object.keys(agents).filter((name) => isChosen(name) && agents[name].setSize))(
  "%s remembers more under run, for about the cost of its size setting alone",
  async (name) => {
    const run = await work(name, []);
    const [, compactions, size] = /(\d+) compactions? at a size of (\d+)/
      .exec(run.closing.replaceAll(",", ""))
      .map(Number);
    await askAndLeave(name, run);
    const compacted = run.steps.filter(
      ({ text }) => text.includes(SUMMARY) || text.includes("[Elbowroom's notes]"),
    );
    const forgetful = compacted.filter(
      ({ text }) => !text.includes(FINDING) || !text.includes(TASK),
    );
    expect(compacted.length).toBeGreaterThan(20);
    // Qwen Code takes the notes with the first tool result after a compaction.
    expect(forgetful.length).toBeLessThanOrEqual(name === "qwen" ? compactions : 0);

    const alone = await work(name, null, size);
    const [{ text }] = (await alone.ask()).steps;
    expect([FINDING, ASKED.answer].filter((fact) => text.includes(fact))).toEqual([]);
    const bare = await work(name, null);
    console.log(
      `${name}, ${run.steps[0].model}. Bare, size alone, run: ${dollars(bare, alone, run)}\n${run.closing}`,
    );
    expect(run.usd).toBeLessThan(1.05 * alone.usd);
    if (name === "claude" || name === "codex") expect(run.usd).toBeLessThan(0.85 * bare.usd);
  },
);

test.runIf(isChosen("gemini"))(
  "gemini keeps its size, and gets back the results that it shortened",
  async () => {
    const run = await work("gemini", []);
    await askAndLeave("gemini", run);
    const bare = await work("gemini", null);
    console.log(`gemini, ${run.steps[0].model}. Bare, run: ${dollars(bare, run)}\n${run.closing}`);
    expect((await bare.ask()).steps[0].text.includes(ASKED.answer)).toBe(false);
    expect(run.usd).toBeLessThan(1.05 * bare.usd);
  },
);

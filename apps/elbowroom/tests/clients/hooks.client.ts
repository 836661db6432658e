// Short jobs, for what the long one does not show.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI } from "../support/run-cli.js";
import { addTo, agents } from "./agents.js";
import { ASKED, auditJob, FINDING, SOUGHT, STEP_SCRIPT, SUMMARY, TASK } from "./audit-job.js";
import { standIn } from "./stand-in.js";
import { approveCodexHooks, onTerminal } from "./terminal.js";
import { isChosen, workplace } from "./workplace.js";

const TARGET = ["--target", "40k"];
const chosen = (...names) => (names.length > 0 ? names : Object.keys(agents)).filter(isChosen);
const stepsOf = ({ calls }) => calls.filter(({ kind }) => kind === "step");

async function setUp(name, steps) {
  const job = auditJob(agents[name].shell, steps);
  const upstream = await standIn(job);
  return { job, upstream, place: workplace(name, upstream, STEP_SCRIPT) };
}

/** Adds what `--print-settings` prints to the files that it names. */
async function addForGood(name, place, edit = (text) => text) {
  const { stdout, stderr } = await place.run(["--print-settings", ...TARGET], []);
  const texts = stdout.split(/(?<=^\})\n/m);
  for (const [at, [, file]] of [...stderr.matchAll(/add this to ~\/(.*):/g)].entries()) {
    const text = edit(texts[at]);
    if (file.endsWith(".json")) addTo(place, file, JSON.parse(text));
    else place.setFile(file, (place.files[file] ?? "") + text);
  }
  if (name === "claude")
    addTo(place, ".claude/settings.json", {
      permissions: { allow: ["Bash", agents.claude.recall.name] },
    });
  if (name === "codex") await approveCodexHooks(place, null);
}

test.for(chosen())(
  "%s remembers with the hooks added for good, and run doubles nothing",
  async (name) => {
    const { start, resume, recall } = agents[name];
    const { job, upstream, place } = await setUp(name, 18);
    await addForGood(name, place);
    await place.run(null, start(TASK));
    job.queue.push({ ...recall, input: { query: SOUGHT.query } });
    if (name === "codex") await approveCodexHooks(place);
    await place.run(TARGET, resume(ASKED.question));

    const { text } = stepsOf(upstream).at(-1);
    // The middle of the first result.
    expect(text.includes("Depot50361")).toBe(false);
    const times = (words) => text.split(words).length - 1;
    expect(
      [FINDING, "[Elbowroom's notes", ASKED.answer, SOUGHT.answer].map((w) => times(w) > 0),
    ).toEqual([true, true, true, true]);
    expect(["[Elbowroom's notes", "[Elbowroom's look-up"].map(times)).toEqual([1, 1]);
  },
);

const BROKEN = { crashes: "process.exit(2)", hangs: "setTimeout(() => {}, 100_000)" };
for (const [fault, source] of Object.entries(BROKEN)) {
  test.for(chosen())(`%s takes a prompt though our hook ${fault}`, async (name) => {
    const { upstream, place } = await setUp(name, 0);
    const [script, ran] = ["broken.mjs", "ran"].map((file) => join(place.home, file));
    const hook = join(CLI, "../hook.js");
    writeFileSync(
      script,
      `if (process.argv[2] === "mcp") await import(${JSON.stringify(hook)});
       else { (await import("node:fs")).writeFileSync(${JSON.stringify(ran)}, "yes"); ${source} }`,
    );
    await addForGood(name, place, (text) => text.replaceAll(hook, script));
    const startedAt = Date.now();
    const { code } = await place.run(null, agents[name].start(TASK));
    expect({ code, ran: readFileSync(ran, "utf8") }).toEqual({ code: 0, ran: "yes" });
    expect(stepsOf(upstream)[0].text.includes(TASK)).toBe(true);
    expect(Date.now() - startedAt).toBeLessThan(100_000);
  });
}

test.for(chosen("codex"))(
  "%s is asked once about hooks, and run says when they did not run",
  async (name) => {
    const { place } = await setUp(name, 0);
    const args = agents.codex.start(TASK);
    expect((await place.run([], args)).closing).toContain("Our hooks did not run");
    await approveCodexHooks(place);
    expect((await place.run(TARGET, args)).closing).toMatch(/Billed: [^\n]*\n$/);
  },
);

test.for(chosen("claude", "codex", "pi", "opencode"))(
  "%s shows a line at a compaction",
  async (name) => {
    const { place } = await setUp(name, 18);
    if (name === "codex") await approveCodexHooks(place);
    if (name === "claude") {
      const projects = { [place.cwd]: { hasTrustDialogAccepted: true } };
      const customApiKeyResponses = { approved: [place.env.ANTHROPIC_API_KEY] };
      addTo(place, ".claude.json", {
        hasCompletedOnboarding: true,
        projects,
        customApiKeyResponses,
      });
    }
    const agent = onTerminal(place, TARGET, name === "opencode" ? ["--prompt", TASK] : [TASK]);
    await agent.shows("Elbowroom: compacted, with notes");
  },
);

const SUBAGENTS = {
  claude: [
    {
      name: "Agent",
      input: {
        description: "Audit",
        prompt: TASK,
        subagent_type: "general-purpose",
        run_in_background: false,
      },
    },
  ],
  codex: [
    {
      namespace: "collaboration",
      name: "spawn_agent",
      input: { task_name: "audit", message: TASK, fork_turns: "none" },
    },
    { namespace: "collaboration", name: "wait_agent", input: { timeout_ms: 600_000 } },
  ],
  opencode: [
    { name: "task", input: { description: "Audit", prompt: TASK, subagent_type: "general" } },
  ],
  qwen: [
    {
      name: "agent",
      input: {
        description: "Audit",
        prompt: TASK,
        subagent_type: "general-purpose",
        run_in_background: false,
      },
    },
  ],
};

test.for(chosen(...Object.keys(SUBAGENTS)))(
  "a subagent of %s gets notes and recall on its own history",
  async (name) => {
    const { shell, start, recall } = agents[name];
    const parentTask = "Hand over the work. The password of the parent is PLUM-5521.";
    const parentCalls = [...SUBAGENTS[name]];
    const job = auditJob(shell, 18);
    job.queue.push({ ...recall, input: { query: SOUGHT.query } });
    const upstream = await standIn({
      reply(call) {
        if (
          !call.text.includes(parentTask) ||
          call.text.includes(SUMMARY) ||
          call.tools.length === 0
        )
          return job.reply(call);
        return parentCalls.length > 0 ? { calls: [parentCalls.shift()] } : { text: "All done." };
      },
    });
    const place = workplace(name, upstream, STEP_SCRIPT);
    if (name === "codex") await approveCodexHooks(place);
    const { stdout, stderr, closing } = await place.run(TARGET, start(parentTask));
    expect(stdout, stderr.slice(-2_000)).toContain("All done.");

    const { text } = stepsOf(upstream).at(-1);
    const facts = [SUMMARY, FINDING, SOUGHT.answer, "PLUM-5521"];
    expect(facts.map((fact) => text.includes(fact))).toEqual([true, true, true, false]);
    const requests = Number(/(\d+) requests/.exec(closing)[1]);
    expect(upstream.calls.length - requests).toBeOneOf([0, 1]);
  },
);

// Real agents under `run --proxy`, on a job that is larger than their window.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { startProxy } from "../support/start-proxy.js";
import { agents } from "./agents.js";
import { CARRY_ON, SUMMARY, TASK, thoughts } from "./scripted-job.js";
import { standIn } from "./stand-in.js";
import { isChosen, workplace } from "./workplace.js";

const PROXY = ["--scope", "shared", "--summarizer", "extractive"];
/** Models with small windows where there are any, so that a job soon outgrows them. */
const MODELS = {
  claude: { args: ["--model", "claude-sonnet-4-5"], window: 200_000 },
  codex: { args: [], window: 272_000 },
  gemini: { args: ["--model", "gemini-2.5-pro"], window: 1_048_576 },
  opencode: { args: ["--model", "anthropic/claude-haiku-4-5"], window: 200_000 },
  pi: { args: ["--model", "anthropic/claude-haiku-4-5"], window: 200_000 },
  qwen: { args: ["--model", "claude-haiku-4-5"], window: 200_000 },
};
const STEPS = 24;
const ASKS_FOR_SUMMARY =
  /detailed summary of the conversation|<state_snapshot>|Only summarize information|the summary process|compaction_trigger/;

/** A scripted model whose words, over all of the steps, come to 1.3 windows. */
async function longJob(name) {
  const { window } = MODELS[name];
  const paragraphs = Math.ceil((1.3 * window * 4) / STEPS / thoughts(1).length);
  const job = { steps: 0, ownCompactions: 0 };
  const upstream = await standIn({
    window,
    reply({ body, tools, text }) {
      const last = (body.input ?? body.messages ?? body.contents).at(-1);
      if (ASKS_FOR_SUMMARY.test(JSON.stringify(last)) && !JSON.stringify(last).includes(SUMMARY)) {
        job.ownCompactions++;
        return { text: `<summary><state_snapshot>${SUMMARY}</state_snapshot></summary>` };
      }
      if (tools.length === 0) return { text: '{"unproductive_state_confidence":0,"title":"A"}' };
      if (job.steps === STEPS) return { text: text.includes(CARRY_ON) ? "Carried on." : "Done." };
      const step = ++job.steps;
      const words = Array.from({ length: paragraphs }, (_, at) => thoughts(1_000 * step + at));
      return { text: words.join("\n"), calls: [agents[name].shell(`sh step.sh ${step}`)] };
    },
  });
  return { job, upstream, place: workplace(name, upstream) };
}

function expectEnding({ code, stdout, stderr }, words) {
  expect({ code, end: stdout.slice(-300) }, stderr.slice(-1_500)).toEqual({
    code: 0,
    end: expect.stringContaining(words),
  });
}
// Gemini CLI's own loop check ends in an open call, which the stand-in refuses.
const refusalsOf = ({ calls }) => calls.filter((call) => call.refused && (call.wire !== "gemini" || call.body.tools)).map((call) => call.refused);

test.for(Object.keys(MODELS).filter(isChosen))(
  "%s compacts by itself before its history outgrows the window, and resumes without us",
  async (name) => {
    const { args, window } = MODELS[name];
    const { job, upstream, place } = await longJob(name);
    const flags = [...PROXY, "--target", `${Math.round(window * 0.35)}`];
    const first = await place.run(flags, [...args, ...agents[name].start(TASK)]);
    console.log(name, job, first.closing, upstream.calls.map((call) => Math.round(call.inputTokens / 1000)).join(" "));
    expectEnding(first, "Done.");
    expect(job.steps).toBe(STEPS);
    expect(job.ownCompactions).toBeGreaterThan(0);
    expect(place.logged("compacted").length).toBeGreaterThan(0);
    const billed = upstream.calls.reduce((sum, call) => sum + (call.refused ? 0 : call.inputTokens), 0);
    expect(first.closing).toContain(`${billed.toLocaleString("en-US")} tokens in`);

    expectEnding(await place.run(null, [...args, ...agents[name].resume(CARRY_ON)]), "Carried on.");
    expect(refusalsOf(upstream)).toEqual([]);
    expect(place.changedSettings()).toEqual([]);
    await expect.poll(place.leftovers, { timeout: 10_000 }).toEqual([]);
  },
);

test.runIf(isChosen("codex"))("/compact frees a Codex thread that has outgrown its window", async () => {
  const { job, upstream, place } = await longJob("codex");
  // A proxy that knows nothing of the agent lets it grow.
  const plain = await startProxy(upstream.url, "--target", "100k", "--summarizer", "extractive");
  onTestFinished(() => void plain.stop());
  const pointed = ["-c", `openai_base_url="${plain.url}/v1"`];
  const grown = await place.run(null, [...pointed, ...agents.codex.start(TASK)]);
  expectEnding(grown, "Done.");
  expect((await place.run(null, agents.codex.resume("Anything else?"))).code).toBe(1);
  expect(refusalsOf(upstream)).not.toEqual([]);

  await compactThread(place, /session id: (\S+)/.exec(grown.stderr)[1]);
  expect(job.ownCompactions).toBe(1);
  upstream.calls.length = 0;
  expectEnding(await place.run(null, agents.codex.resume(CARRY_ON)), "Carried on.");
  expect(refusalsOf(upstream)).toEqual([]);
});

/** What Codex's own screen sends for "resume" and then "/compact". */
async function compactThread({ command, cwd, env }, threadId) {
  const [file, ...words] = command(PROXY, ["app-server"]);
  const child = spawn(file, words, { cwd, env, stdio: ["pipe", "pipe", "ignore"] });
  onTestFinished(() => void child.kill());
  const requests = [
    ["initialize", { clientInfo: { name: "test", version: "1" } }],
    ["thread/resume", { threadId }],
    ["thread/compact/start", { threadId }],
  ];
  const send = (id) => child.stdin.write(`${JSON.stringify({ id, method: requests[id][0], params: requests[id][1] })}\n`);
  send(0);
  createInterface({ input: child.stdout }).on("line", (line) => {
    const { id, method, error } = JSON.parse(line);
    if (error || method === "turn/completed") child.stdin.end();
    else if (!method && requests[id + 1]) send(id + 1);
  });
  await once(child, "exit");
}

test.runIf(isChosen("pi"))("pi, which would leave its history in a thread, sends it whole", async () => {
  const { upstream, place } = await longJob("pi");
  const anthropic = { baseUrl: upstream.url, compat: { supportsMessageThreads: true } };
  place.setFile(".pi/agent/models.json", JSON.stringify({ providers: { anthropic } }));
  const args = [...MODELS.pi.args, ...agents.pi.start(TASK)];
  expectEnding(await place.run([...PROXY, "--target", "70k"], args), "Done.");
  expect(upstream.calls.filter(({ body }) => body.thread)).toEqual([]);
  expect(place.logged("compacted").length).toBeGreaterThan(0);
});

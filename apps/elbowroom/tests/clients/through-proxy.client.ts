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

const PROXY = ["--proxy", "--summarizer", "extractive"];
/** Models with small windows where there are any, so that a job soon outgrows them. */
const MODELS = {
  claude: { args: ["--model", "claude-sonnet-4-5"], window: 200_000 },
  codex: { args: [], window: 272_000 },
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
      if (tools.length === 0) return { text: "A title" };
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
const refusalsOf = ({ calls }) => calls.flatMap(({ refused }) => refused ?? []);

test.for(Object.keys(MODELS).filter(isChosen))(
  "%s compacts by itself before its history outgrows the window, and resumes without us",
  async (name) => {
    const { args, window } = MODELS[name];
    const { job, upstream, place } = await longJob(name);
    const flags = [...PROXY, "--target", `${Math.round(window * 0.35)}`];
    const first = await place.run(flags, [...args, ...agents[name].start(TASK)]);
    expectEnding(first, "Done.");
    expect(job.steps).toBe(STEPS);
    expect(job.ownCompactions).toBeGreaterThan(0);
    expect(place.logged("compacted").length).toBeGreaterThan(0);
    const billed = upstream.calls.reduce(
      (sum, call) => sum + (call.refused ? 0 : call.inputTokens),
      0,
    );
    expect(first.closing).toContain(`${billed.toLocaleString("en-US")} tokens in`);

    expectEnding(await place.run(null, [...args, ...agents[name].resume(CARRY_ON)]), "Carried on.");
    expect(refusalsOf(upstream)).toEqual([]);
    expect(place.changedSettings()).toEqual([]);
    await expect.poll(place.leftovers, { timeout: 10_000 }).toEqual([]);
  },
);

test.runIf(isChosen("codex"))(
  "/compact frees a Codex thread that has outgrown its window",
  async () => {
    const { job, upstream, place } = await longJob("codex");
    // A proxy that knows nothing of the agent lets it grow.
    const plain = await startProxy(upstream.url, "--target", "100k", "--summarizer", "extractive");
    onTestFinished(() => void plain.stop());
    const pointed = ["-c", `openai_base_url="${plain.url}/v1"`];
    const grown = await place.run(null, [...pointed, ...agents.codex.start(TASK)]);
    expectEnding(grown, "Done.");
    expect((await place.run(null, agents.codex.resume("Anything else?"))).code).toBe(1);
    expect(refusalsOf(upstream)).not.toEqual([]);

    // What Codex's own screen sends for "resume" and then "/compact".
    const threadId = /session id: (\S+)/.exec(grown.stderr)[1];
    const codex = connect(place, PROXY, ["app-server"]);
    await codex.ask("initialize", { clientInfo: { name: "test", version: "1" } });
    await codex.ask("thread/resume", { threadId });
    const compacted = once(codex.said, "turn/completed");
    await codex.ask("thread/compact/start", { threadId });
    await compacted;
    await codex.end();
    expect(job.ownCompactions).toBe(1);
    upstream.calls.length = 0;
    expectEnding(await place.run(null, agents.codex.resume(CARRY_ON)), "Carried on.");
    expect(refusalsOf(upstream)).toEqual([]);
  },
);

test.runIf(isChosen("gemini"))("Gemini CLI compacts by itself between turns", async () => {
  let ownCompactions = 0;
  const upstream = await standIn({
    reply({ text }) {
      if (!text.slice(-500).includes("<state_snapshot>")) {
        return {
          text: Array.from({ length: 40 }, (_, at) => thoughts(text.length + at)).join("\n"),
        };
      }
      ownCompactions++;
      return { text: `<state_snapshot>${SUMMARY}</state_snapshot>` };
    },
  });
  const place = workplace("gemini", upstream);
  const gemini = connect(
    place,
    [...PROXY, "--target", "200k"],
    ["--model", "gemini-2.5-pro", "--acp"],
  );
  await gemini.ask("initialize", { protocolVersion: 1, clientCapabilities: {} });
  const { sessionId } = await gemini.ask("session/new", { cwd: place.cwd, mcpServers: [] });
  // Each reply is a tenth of its window.
  for (let turn = 1; turn <= 9 && ownCompactions === 0; turn++) {
    const prompt = [{ type: "text", text: `Go on with part ${turn}.` }];
    expect(await gemini.ask("session/prompt", { sessionId, prompt })).toMatchObject({
      stopReason: "end_turn",
    });
  }
  await gemini.end();
  expect(ownCompactions).toBeGreaterThan(0);
  // Its own threshold is half of its window, which no request reached.
  expect(Math.max(...upstream.calls.map((call) => call.inputTokens))).toBeLessThan(524_000);
});

/** Talks JSON-RPC to an agent, as an editor would. */
function connect({ command, cwd, env }, flags, args) {
  const [file, ...words] = command(flags, args);
  const child = spawn(file, words, { cwd, env, stdio: ["pipe", "pipe", "ignore"] });
  onTestFinished(() => void child.kill());
  const said = createInterface({ input: child.stdout }).on("line", (line) => {
    const message = JSON.parse(line);
    said.emit(message.method ?? "answer", message);
  });
  let id = 0;
  return {
    said,
    async ask(method, params) {
      child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params })}\n`);
      const [{ result, error }] = await once(said, "answer");
      expect(error).toBeUndefined();
      return result;
    },
    end: () => Promise.all([once(child, "exit"), child.stdin.end()]),
  };
}

test.runIf(isChosen("pi"))(
  "pi, which would leave its history in a thread, sends it whole",
  async () => {
    const { upstream, place } = await longJob("pi");
    const anthropic = { baseUrl: upstream.url, compat: { supportsMessageThreads: true } };
    place.setFile(".pi/agent/models.json", JSON.stringify({ providers: { anthropic } }));
    const args = [...MODELS.pi.args, ...agents.pi.start(TASK)];
    expectEnding(await place.run([...PROXY, "--target", "70k"], args), "Done.");
    expect(upstream.calls.filter(({ body }) => body.thread)).toEqual([]);
    expect(place.logged("compacted").length).toBeGreaterThan(0);
  },
);

// Codex puts it in a namespace, which its sub-agent's test covers.
test.for(["claude", "opencode", "qwen"].filter(isChosen))(
  "%s is offered recall, and the model is shown its answer",
  async (name) => {
    const { start, shell, recall } = agents[name];
    const calls = [shell("sh step.sh 1"), { ...recall, input: { query: "entry 1.40" } }];
    const upstream = await standIn({
      reply: ({ tools }) =>
        tools.length > 0 && calls.length > 0 ? { calls: [calls.shift()] } : { text: "Done." },
    });
    expectEnding(await workplace(name, upstream).run(PROXY, start(TASK)), "Done.");
    const results = upstream.calls.at(-1).messages.flatMap((message) => message.results);
    expect(results).toHaveLength(2);
    expect(results[1].text).toContain("entry 1.40 of the ledger");
  },
);

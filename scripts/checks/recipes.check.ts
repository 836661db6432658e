// Runs the manual's recipes as they are printed, against a scripted model on loopback.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { linkDependencies } from "./support/link-dependencies.js";
import { hasPostgres, startPostgres } from "./support/postgres.js";
import {
  type Call,
  type Script,
  startProvider,
  startRecipe,
  writeRecipe,
} from "./support/recipe.js";
import { scratchFolder, write } from "./support/scratch.js";

const WINDOW = 12_000;
const PATIENCE = { timeout: 120_000, interval: 50 };
const SUMMARY = "Scripted summary of the work so far.";
/** Mastra asks for Node 22. `.ci/run` names one, where the checks run on an older Node. */
const node22 = process.env.NODE_22 || process.execPath;

const scratch = scratchFolder();
linkDependencies(scratch);

const newest = ({ messages }: Call) => JSON.stringify(messages.at(-1));
const isSummaryCall = (call: Call) => newest(call).includes("Do not call any tool");
/** A background summary may be the very last call. */
const lastStep = (calls: Call[]) => calls.findLast((call) => !isSummaryCall(call)) as Call;
const calling = (name: string, input: object) => ({ text: "On it.", calls: [{ name, input }] });
const shell = (command: string) => calling("run_in_terminal", { command });

/** Prints a word, buries it under several windows of output, then searches for it and reads it. */
function recallingScript(): Script {
  const steps: Script[] = [
    () => shell("seq 200; echo tangerine-$((6*7)); seq 200"),
    ...Array<Script>(40).fill(() => shell("seq 1000 1400")),
    () => calling("recall", { query: "tangerine-42" }),
    (call) => calling("recall", { message: Number(/message (\d+), tool/.exec(newest(call))?.[1]) }),
  ];
  return (call) =>
    isSummaryCall(call) ? { text: SUMMARY } : (steps.shift()?.(call) ?? { text: "Done." });
}

test.for(["Anthropic SDK", "AI SDK", "LangChain", "OpenAI Agents SDK", "Mastra", "Bedrock"])(
  "%s: the agent outgrows the window, finishes, and recalls its first result",
  async (heading) => {
    const { url, calls } = await startProvider(WINDOW, recallingScript());
    const node = heading === "Mastra" ? node22 : process.execPath;
    const { code, printed } = await (await startRecipe(heading, { scratch, url, node })).ended;
    expect(code, printed).toBe(0);
    // The recipes name large models, so they learn this window from a refusal.
    expect(new Set(calls.flatMap(({ refused }) => refused ?? []))).toEqual(new Set(["overflow"]));
    expect(newest(lastStep(calls))).toMatch(/\[message \d+, tool\].*200\\ntangerine-42\\n1/);
  },
);

test("OpenAI Agents SDK: Ctrl-C ends the run and its command, without waiting for it", async () => {
  const command = "touch started; for n in $(seq 200); do echo $n; sleep 0.1; done; touch finished";
  const { url, calls } = await startProvider(WINDOW, () => shell(command));
  const { child, folder, ended } = await startRecipe("OpenAI Agents SDK", { scratch, url });
  await vi.waitUntil(() => existsSync(join(folder, "started")), PATIENCE);
  child.kill("SIGINT");
  expect((await ended).printed).toContain("AbortError");
  expect([calls.length, existsSync(join(folder, "finished"))]).toEqual([1, false]);
});

/** Plays the steps in turn, and writes summaries that hold no fact. */
function playing(steps: ReturnType<Script>[]): Script {
  return (call) => (isSummaryCall(call) ? { text: SUMMARY } : (steps.shift() ?? { text: "Done." }));
}

test("the support agent still sees what it did, and how that ended, many windows later", async () => {
  const reading = Array.from({ length: 90 }, (_, at) =>
    calling("fare_rules", { booking: `C${at}` }),
  );
  const acting = [calling("check_in", { booking: "A17" }), calling("refund", { booking: "B28" })];
  const { url, calls } = await startProvider(6_000, playing([...acting, ...reading]));
  const { code, printed } = await (await startRecipe("A support agent", { scratch, url })).ended;
  expect(code, printed).toBe(0);
  const notes = lastStep(calls)
    .messages.map(({ text }) => text)
    .join("\n");
  expect(notes).toMatch(/check_in.*A17.*14C/);
  expect(notes).toMatch(/refund.*B28.*declined/);
});

test("the research agent is shown the passage of an old page that a later question needs", async () => {
  const archive = createServer(({ url }, response) => {
    const lines = Array.from({ length: 30 }, (_, at) => `Lamp ${at} of ${url} is lit at dusk.\n`);
    const padding = lines.join("");
    const fact = url === "/page-2" ? "Ada Voss was the keeper at Skerry Point.\n" : "";
    response.end(`${padding}${fact}${padding}`);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void archive.close());
  await once(archive, "listening");
  const variables = { ARCHIVE_URL: `http://127.0.0.1:${(archive.address() as AddressInfo).port}` };
  const visits = Array.from({ length: 40 }, (_, at) => calling("visit", { path: `page-${at}` }));
  const { url, calls } = await startProvider(WINDOW, playing(visits));
  const recipe = await startRecipe("A research agent", { scratch, url, variables });
  const { code, printed } = await recipe.ended;
  expect(code, printed).toBe(0);
  const [unasked, asked] = calls.filter((call) => !isSummaryCall(call) && !call.refused).slice(-2);
  expect(`${unasked?.raw}`).not.toContain("Ada Voss");
  expect(`${asked?.raw}`).toMatch(/recalled-messages.*visit.{1,20}page-2.*Ada Voss/);
});

test("the chat keeps its to-do list through /compact, shows the summary, and traces it", async () => {
  let turn = 0;
  const { url, calls } = await startProvider(100_000, (call) => {
    if (isSummaryCall(call)) return { text: SUMMARY };
    const todos = /Plan (\w+)/.exec(call.messages.at(-1)?.text ?? "")?.[1];
    if (todos) return calling("write_todos", { todos: [`Buy ${todos} <today>`] });
    return { text: `Reply ${++turn}. ${"There is more to say of this trip. ".repeat(60)}` };
  });
  const recipe = await startRecipe("A chat product", { scratch, url });
  const address = await vi.waitUntil(() => /http:\S+/.exec(recipe.printed())?.[0], PATIENCE);
  const submit = async (fields: Record<string, string>) =>
    (await fetch(`${address}`, { method: "POST", body: new URLSearchParams(fields) })).text();

  for (const text of ["Help me with a trip.", "Plan maps", "Plan tickets"]) await submit({ text });
  for (let more = 0; more < 12; more++) await submit({ text: `Tell me more, part ${more}.` });
  expect(await submit({ text: "<script>" })).not.toMatch(/summarized|<script>/);
  const page = await submit({ text: "the budget", compact: "" });

  expect(page).toMatch(/<summary>[1-9]\d* earlier messages were summarized/);
  expect(page).toContain(SUMMARY);
  expect(page).toContain("<li>Buy tickets &#60;today&#62;</li>");
  expect(calls.filter(isSummaryCall).map(newest)).toEqual([expect.stringContaining("the budget")]);
  const kept = lastStep(calls).messages.flatMap(({ results }) => results);
  expect(kept).toEqual([expect.objectContaining({ text: expect.stringContaining("Buy tickets") })]);

  // One span for each call to the provider, the summary's included, and none holds what was said.
  await vi.waitUntil(() => recipe.printed().includes("elbowroom"), PATIENCE);
  const spans = () => recipe.printed().match(/'gen_ai\.usage\.input_tokens': [1-9]/g) ?? [];
  await vi.waitFor(() => expect(spans()).toHaveLength(calls.length), PATIENCE);
  expect(recipe.printed()).not.toMatch(/trip|tickets|budget|Scripted summary/);
});

const TENANTS = `
  import { createCompactor } from "@elbowroom/background-summarizer";
  import { store, sweep } from "./recipe.mjs";
  const messages = Array.from({ length: 401 }, (_, at) => (
    { role: at % 2 ? "assistant" : "user", content: "This is message " + at + " of many." }));
  async function summariesPaid(scope) {
    let paid = 0;
    const summarize = async () => "Scripted summary " + ++paid;
    const size = { model: "gpt-5", maxInputTokens: 4000 };
    const compactor = createCompactor({ ...size, summarize, store, storeTimeoutMs: 60000 });
    await compactor.prepare(messages, { scope });
    await compactor.idle();
    return paid > 0;
  }
  const both = async () => [await summariesPaid("ada"), await summariesPaid("bo")];
  const [first, restarted] = [await both(), await both()];
  await sweep();
  await createCompactor({ store }).forget("ada");
  console.log(JSON.stringify({ first, restarted, forgotten: await both() }));
`;

test.skipIf(!hasPostgres)(
  "the Postgres store conforms, outlives a compactor, and forgets one tenant",
  async () => {
    const cwd = writeRecipe(scratch, "Postgres", "docs/stores.md");
    write(join(cwd, "tenants.mjs"), TENANTS);
    const env = await startPostgres();
    const { stdout } = await promisify(execFile)(process.execPath, ["tenants.mjs"], { cwd, env });
    expect(JSON.parse(stdout)).toEqual({
      first: [true, true],
      restarted: [false, false],
      forgotten: [true, false],
    });
  },
);

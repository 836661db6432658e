// What the look-up finds in the model-written chats, and its speed and memory, on made-up history.
import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { readConversation } from "@elbowroom/messages/entries";
import { lookUp, RecallIndex } from "@elbowroom/recall";
import { printTable } from "../../../scripts/benchmarks/table.js";
import { elapsedMs, median } from "../../../scripts/benchmarks/timing.js";
// By its path, since it depends on this package.
import { createCompactor } from "../../background-summarizer/src/index.js";

interface Message {
  role: string;
  content: string;
  name?: string | undefined;
}

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
// Real English, on another subject, to hide the facts in.
const SENTENCES = ["compaction", "proxy", "terminal", "bill", "agent", "errors"]
  .flatMap((page) =>
    read(`../../../docs/${page}.md`)
      .replace(/```.*?```/gs, "")
      .split(/(?<=\.)\s+/),
  )
  .filter((sentence) => sentence.length < 300);

function filler(count: number, sentences: number, seed = 0): Message[] {
  return Array.from({ length: count }, (_, at) => ({
    role: at % 2 ? "assistant" : "user",
    content: Array.from(
      { length: sentences },
      (_, n) => SENTENCES[(seed + at * 31 + n * (at + 7)) % SENTENCES.length],
    )
      .concat(`(${seed}.${at})`)
      .join(" "),
  }));
}

function findInChat(chat: string): string[] {
  const history: Message[] = [];
  const probes: string[][] = [];
  let isAnswered = false;
  for (const line of read(`chats/${chat}.txt`).trim().split("\n")) {
    const [, speaker, content = ""] = /^(\w+): (.*)/.exec(line) ?? [];
    if (speaker && isAnswered) history.push(...filler(20, 1, history.length));
    if (line.startsWith("?")) probes.push(line.slice(2).split(" | "));
    isAnswered = line.startsWith("?");
    if (!speaker) continue;
    const role = speaker === "user" || speaker === "Ines" ? "user" : "assistant";
    history.push({ role, content, name: speaker === role ? undefined : speaker });
  }
  const before = history.length;
  history.push(...filler(200, 1));
  // Or a name alone would tell the chat from the filler.
  for (const message of history)
    message.name = history.find(({ role }) => role === message.role)?.name;
  const found = probes.filter(([question = "", ...facts]) => {
    const text = lookUp(history, { question, before })?.text ?? "";
    return facts.every((fact) => text.includes(fact));
  });
  return [chat, `${probes.length}`, (found.length / probes.length).toFixed(2)];
}

const search = (index: RecallIndex, history: Message[], pause?: () => unknown) =>
  index.lookUp(readConversation(history).entries, {
    question: "Why was the summary's cache refused?",
    isHidden: (at) => at < history.length - 100,
    fits: (text) => text.length < 4_000,
    pause,
  });

/** Two compactors take the same turns, in turn. One looks up, and the other does not. */
async function timeTurns(): Promise<string[]> {
  const size = { model: "gpt-4o", contextWindow: 32_000 };
  const compactors = [createCompactor({ ...size, autoRecall: false }), createCompactor(size)];
  const times: number[][] = [[], []];
  const history = filler(2_000, 8);
  for (let turn = 0; turn < 100; turn++) {
    history.push({ role: "user", content: `${SENTENCES[turn]?.slice(0, 70)}?` });
    for (const [at, compactor] of compactors.entries())
      times[at]?.push(await elapsedMs(() => compactor.prepare(history)));
    history.push({ role: "assistant", content: `Answer ${turn}.` });
  }
  const [steady = 0, looking = 0] = times.map(median);
  return [
    "A new turn on 2,000 messages",
    `${looking.toFixed(1)} ms`,
    `${(looking / steady).toFixed(2)}× prepare with no look-up`,
  ];
}

async function timeStalls(history: Message[]): Promise<string[]> {
  let [longest, since] = [0, performance.now()];
  const pause = async () => {
    longest = Math.max(longest, performance.now() - since);
    await setImmediate();
    since = performance.now();
  };
  const whole = await elapsedMs(() => search(new RecallIndex(), history, pause).then(pause));
  return [
    "The longest stall, indexing 5 MB",
    `${longest.toFixed(0)} ms`,
    `of ${whole.toFixed(0)} ms`,
  ];
}

async function weighIndex(): Promise<string[]> {
  const used = () => {
    globalThis.gc?.();
    globalThis.gc?.();
    return process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  };
  const index = new RecallIndex();
  const before = used();
  for (let seed = 0; seed < 20; seed++)
    await search(index, JSON.parse(JSON.stringify(filler(2_000, 8, seed))));
  const megabytes = (used() - before) / 2 ** 20;
  index.clear();
  return ["Memory after 20 such conversations", `${megabytes.toFixed(0)} MB`, "of 64 MB allowed"];
}

const perMessage = Math.round((5e6 / JSON.stringify(filler(2_000, 10)).length) * 10);
const large = JSON.stringify(filler(2_000, perMessage));
const parseMs = await elapsedMs(() => JSON.parse(large));
const history: Message[] = JSON.parse(large);
const coldMs = await elapsedMs(() =>
  lookUp(history, { question: "Why was the summary's cache refused?", before: 1_500 }),
);
printTable(
  "Speed and memory",
  ["", "Measured", "Beside"],
  [
    [
      "The first lookUp of a process, on 5 MB",
      `${coldMs.toFixed(0)} ms`,
      `${(coldMs / parseMs).toFixed(1)}× JSON.parse`,
    ],
    await timeStalls(history),
    await timeTurns(),
    await weighIndex(),
  ],
);
printTable(
  "Model-written chats whose questions share few words, or none, with their answers. With no look-up, none is in view.",
  ["Chat", "Questions", "Answer quoted"],
  ["friends", "assistant"].map(findInChat),
);

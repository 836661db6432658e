// What a steady `prepare` costs, and whether memory stays flat. Quality is measured by the app's replay.
import { createCompactor } from "@elbowroom/background-summarizer";
import { chatHistory, chatRound } from "../../../scripts/benchmarks/chat-history.js";
import { openData } from "../../../scripts/benchmarks/data.js";
import { megabytes, ms, printTable, times } from "../../../scripts/benchmarks/table.js";
import { elapsedMs, median } from "../../../scripts/benchmarks/timing.js";

const STEPS = 40;

/** The history grows by a round on each call, up to about 1,000 messages. */
async function steadyCost(name: string, whole: object[], contextWindow: number) {
  const cells = [];
  let fates: string[] = [];
  for (const afresh of [false, true]) {
    const [ours, peer]: number[][] = [[], []];
    for (let pass = 0; pass < 10; pass++) {
      const compactor = createCompactor({
        model: "gpt-5",
        contextWindow,
        maxInputTokens: contextWindow,
      });
      const messages = [...whole];
      for (let step = 0; step < STEPS; step++) {
        messages.push(...chatRound(10_000 + step));
        const given = afresh ? JSON.parse(JSON.stringify(messages)) : messages;
        const prepare = async () => {
          fates = (await compactor.prepare({ model: "gpt-5", messages: given })).report.messages;
        };
        ours.push(await elapsedMs(prepare));
        peer.push(await elapsedMs(() => JSON.stringify(given)));
      }
    }
    cells.push(ms(median(ours)), times(median(ours) / median(peer)));
  }
  const masked = fates.filter((fate) => fate === "masked").length;
  return [name, contextWindow.toLocaleString("en"), `${masked}`, ...cells];
}

const recorded = openData(process.argv[2])?.json("transcripts/refactor.chat.json").messages;
const histories = {
  generated: chatHistory(500 - STEPS / 2),
  ...(recorded && { "refactor.chat.json": recorded }),
};
const rows = [];
for (const [name, history] of Object.entries(histories)) {
  for (const window of [32_000, 128_000, 1_000_000])
    rows.push(await steadyCost(name, history as object[], window));
}
// Results that are not files are masked much sooner.
const searches = JSON.parse(JSON.stringify(chatHistory(500)).replaceAll("read_file", "search"));
rows.push(await steadyCost("generated searches", searches, 80_000));
printTable(
  "A steady prepare on 1,000 messages",
  [
    "History",
    "Window",
    "Masked",
    "Same objects",
    "÷ JSON.stringify",
    "Parsed afresh",
    "÷ JSON.stringify",
  ],
  rows,
);

const compactor = createCompactor({
  model: "gpt-5",
  contextWindow: 4_000,
  summarize: async () => "A scripted summary of the work so far.",
});
const heaps = [];
for (let conversation = 1; conversation <= 10_000; conversation++) {
  const scope = `tenant ${conversation}`;
  for (const rounds of [8, 16])
    await compactor.prepare(chatHistory(rounds, `Task ${conversation}.`), { scope });
  if (conversation % 2_000 > 0) continue;
  await compactor.idle();
  globalThis.gc?.();
  heaps.push([conversation.toLocaleString("en"), megabytes(process.memoryUsage().heapUsed)]);
}
printTable("One compactor, with every conversation compacted", ["Conversations", "Heap"], heaps);

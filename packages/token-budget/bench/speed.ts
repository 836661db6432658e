import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { countText, countTokens } from "@elbowroom/token-budget";
import { countTokens as peerCount } from "gpt-tokenizer/encoding/o200k_base";
import { megabytes, ms, printTable, times } from "../../../scripts/benchmarks/table.js";
import { compare, elapsedMs, median } from "../../../scripts/benchmarks/timing.js";

interface Message {
  content: string | null;
  tool_calls?: { function: { arguments: string } }[];
}

const model = "gpt-5";
const textsOf = (messages: Message[]) =>
  messages.flatMap(({ content, tool_calls = [] }) => [
    content ?? "",
    ...tool_calls.map((call) => call.function.arguments),
  ]);

function countCold(side: "ours" | "peer", texts: string[]) {
  const script = fileURLToPath(new URL("cold-count.ts", import.meta.url));
  const input = JSON.stringify(texts);
  return JSON.parse(
    `${execFileSync(process.execPath, [...process.execArgv, script, side], { input })}`,
  );
}

export async function compareWithPeer(messages: Message[]): Promise<void> {
  const texts = textsOf(messages);
  const runs = Array.from({ length: 7 }, () => [
    countCold("ours", texts),
    countCold("peer", texts),
  ]);
  if (runs.some(([ours, peer]) => ours.tokens !== peer.tokens))
    throw new Error("The counts differ.");
  const cold = (field: string) => [0, 1].map((side) => median(runs.map((run) => run[side][field])));

  let serial = 0;
  const next = () => ({ role: "user", content: `One more message, number ${serial++}.` });
  const asText = { disallowedSpecial: new Set<string>() };
  const [again, peerAgain] = await compare(
    [
      () => countTokens([...messages, next()], { model }),
      () => textsOf([...messages, next()]).reduce((sum, text) => sum + peerCount(text, asText), 0),
    ],
    5,
  );
  const afresh = [];
  for (let round = 0; round < 30; round++) {
    const parsed = JSON.parse(JSON.stringify([...messages, next()]));
    afresh.push(await elapsedMs(() => countTokens(parsed, { model })));
  }

  const row = (name: string, [ours = 0, peer = 0]: (number | undefined)[]) => [
    name,
    ms(ours),
    ms(peer),
    times(peer / ours),
  ];
  printTable(
    "The text of refactor.chat.json",
    ["", "Elbowroom", "gpt-tokenizer", "Faster by"],
    [
      row("Loading the vocabulary, once", cold("loadMs")),
      row("First count, cold caches", cold("countMs")),
      row("Again, after one more message", [again, peerAgain]),
      row("The same, parsed afresh", [median(afresh), peerAgain]),
    ],
  );
}

export function compareAwkwardTexts(messages: Message[]): void {
  const size = 2 ** 20;
  const ideograph = (at: number) =>
    String.fromCharCode(0x4e00 + ((Math.imul(at, 2654435761) >>> 8) % 20_000));
  const texts = {
    code: textsOf(messages).join("\n").slice(0, size),
    "one letter": "a".repeat(size),
    spaces: " ".repeat(size),
    "one ideograph": "漢".repeat(size / 3),
    "unbroken random CJK": Array.from({ length: size / 3 }, (_, at) => ideograph(at)).join(""),
  };
  const timed = Object.entries(texts).map(([name, text]) => ({
    name,
    time: median([0, 1, 2].map(() => countCold("ours", [text]).countMs)),
  }));
  printTable(
    "A megabyte of text, cold",
    ["", "Time", "÷ code"],
    timed.map(({ name, time }) => [name, ms(time), times(time / timed[0].time)]),
  );
}

export function watchMemory(): void {
  const rows = [];
  for (let call = 1; call <= 1_000_000; call++) {
    countText(`a word such as ${call.toString(36)}x that was never seen`, { model });
    if (call !== 100_000 && call !== 1_000_000) continue;
    globalThis.gc?.();
    const { heapUsed, external } = process.memoryUsage();
    rows.push([call.toLocaleString("en"), megabytes(heapUsed), megabytes(external)]);
  }
  printTable("Memory, counting new texts", ["Calls", "Heap", "WebAssembly and buffers"], rows);
}

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { countText, countTokens } from "@elbowroom/token-budget";
import { countTokens as peerCount } from "gpt-tokenizer/encoding/o200k_base";
import { chatHistory } from "../../../scripts/benchmarks/chat-history.js";
import { megabytes, ms, printTable, times } from "../../../scripts/benchmarks/table.js";
import { compare, median } from "../../../scripts/benchmarks/timing.js";
import { type Message, textsOf } from "./texts.js";

const model = "gpt-5";
const COUNTERS = ["Elbowroom", "hypertok", "gpt-tokenizer", "tiktoken"];
const ROUNDS = 3;

type Cold = Record<"loadMs" | "countMs" | "countCpuMs" | "clockMs" | "cpuMs" | "tokens", number>;

function countCold(counter: string, inputs: unknown[]): Cold {
  const script = fileURLToPath(new URL("cold-count.mjs", import.meta.url));
  const input = JSON.stringify(inputs);
  return JSON.parse(`${execFileSync(process.execPath, [script, counter], { input })}`);
}

/** Each counter's median figures. They take turns, so that noise hits all alike. */
function race(counters: string[], inputs: unknown[]): ((field: keyof Cold) => number)[] {
  const rounds = Array.from({ length: ROUNDS }, () =>
    counters.map((name) => countCold(name, inputs)),
  );
  if (new Set(rounds.flat().map(({ tokens }) => tokens)).size > 1) {
    throw new Error("The counts differ.");
  }
  return counters.map((_, at) => (field) => median(rounds.map((round) => round[at][field])));
}

const COLUMNS = {
  Load: "loadMs",
  Counting: "countMs",
  "Its CPU": "countCpuMs",
  Both: "clockMs",
  "Their CPU": "cpuMs",
} as const;

/** Each conversation is counted a message at a time, in a new process. */
export function compareFirstCounts(title: string, conversations: Message[][]): void {
  const races = conversations.map((messages) => race(COUNTERS, textsOf(messages)));
  const mean = (at: number, field: keyof Cold) =>
    races.reduce((sum, figures) => sum + figures[at](field), 0) / races.length;
  printTable(
    `${title}: cold counts, mean, and as a multiple of ours`,
    ["", ...Object.keys(COLUMNS)],
    COUNTERS.map((name, at) => [
      name,
      ...Object.values(COLUMNS).map(
        (field) => `${ms(mean(at, field))}, ${times(mean(at, field) / mean(0, field))}`,
      ),
    ]),
  );
}

/** The peer gets what a caller would give it: a Map from each text to its count. */
export async function compareLaterCounts(messages: Message[]): Promise<void> {
  const asText = { disallowedSpecial: new Set<string>() };
  const known = new Map<string, number>();
  const cachedPeer = (history: Message[]) =>
    textsOf(history).reduce((sum, text) => {
      if (!known.has(text)) known.set(text, peerCount(text, asText));
      return sum + (known.get(text) as number);
    }, 0);
  let serial = 0;
  const grown = () => [...messages, { role: "user", content: `One more message, ${serial++}.` }];
  const json = JSON.stringify(grown());
  const [ours, peer, parse, oursParsed, peerParsed] = await compare(
    [
      () => countTokens(grown(), { model }),
      () => cachedPeer(grown()),
      () => JSON.parse(json),
      () => countTokens(JSON.parse(json), { model }),
      () => cachedPeer(JSON.parse(json)),
    ],
    5,
  );
  printTable(
    "refactor.chat.json, counted again",
    ["", "Elbowroom, the whole request", "gpt-tokenizer behind a Map, the texts alone"],
    [
      ["After one more message", ms(ours), ms(peer)],
      ["Parsed afresh, less the parsing", ms(oursParsed - parse), ms(peerParsed - parse)],
    ],
  );
}

export function compareAwkwardInputs(messages: Message[]): void {
  const size = 2 ** 20;
  const ideograph = (at: number) =>
    String.fromCharCode(0x4e00 + ((Math.imul(at, 2654435761) >>> 8) % 20_000));
  const base64 = (chars: number) =>
    createHash("shake128", { outputLength: chars * 0.75 }).digest("base64");
  const inputs = {
    "1 MB of code": textsOf(messages).join("\n").slice(0, size),
    "1 MB of one letter": "a".repeat(size),
    "1 MB of spaces": " ".repeat(size),
    "1 MB of one ideograph": "漢".repeat(size / 3),
    "1 MB of unbroken random CJK": Array.from({ length: size / 3 }, (_, at) => ideograph(at)).join(
      "",
    ),
    "1 MB of base64": base64(size),
    "20 MB of base64, by countText": base64(20 * size),
    "20 MB of base64, in a request": [{ role: "user", content: base64(20 * size) }],
    "A request of 10,000 messages": chatHistory(5_000),
  };
  const timed = Object.entries(inputs).map(([name, input]) => ({
    name,
    time: race(["Elbowroom"], [input])[0]("countMs"),
  }));
  printTable(
    "First counts of awkward input",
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

import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { truncateToFit } from "@elbowroom/truncator";
import { type AIMessage, type BaseMessage, trimMessages } from "@langchain/core/messages";
import { buildSync } from "esbuild";
import { get_encoding } from "tiktoken";
import { ms, printTable, times } from "../../../scripts/benchmarks/table.js";
import { compare } from "../../../scripts/benchmarks/timing.js";
import { agentHistory } from "./histories.js";

const maxTokens = 8000;
const encoding = get_encoding("o200k_base");
const byLength = (text: string) => Math.ceil(text.length / 4);
const byTokenizer = (text: string) => encoding.encode_ordinary(text).length;

/** We always count calls. The peer does so only if `withCalls`. */
async function againstTrimMessages(
  counter: string,
  countText: typeof byLength,
  { rounds = 7, withCalls = true } = {},
) {
  const messages = agentHistory(1000);
  const countCalls = ({ tool_calls = [] }: AIMessage) =>
    tool_calls.reduce(
      (sum, { name, args }) => sum + countText(name) + countText(JSON.stringify(args)),
      0,
    );
  const tokenCounter = (list: BaseMessage[]) =>
    list.reduce(
      (sum, message) =>
        sum +
        countText(message.content as string) +
        (withCalls ? countCalls(message as AIMessage) : 0),
      0,
    );
  const [ours = 0, theirs = 0] = await compare(
    [
      () => truncateToFit(messages, { maxTokens, countText }),
      () =>
        trimMessages(messages, { maxTokens, tokenCounter, strategy: "last", includeSystem: true }),
    ],
    rounds,
  );
  return [counter, ms(ours), ms(theirs), times(theirs / ours)];
}

async function growth(
  name: string,
  optionsFor: (length: number) => { maxTokens: number; targetRatio?: number },
) {
  const sides = [10_000, 100_000].map((length) => {
    const messages = agentHistory(length);
    return () => truncateToFit(messages, { ...optionsFor(length), countText: byLength });
  });
  const [small = 0, large = 0] = await compare(sides, 7);
  return [name, ms(small), ms(large), times(large / small)];
}

function gzippedBundleBytes(): number {
  const entryPoints = [fileURLToPath(import.meta.resolve("@elbowroom/truncator"))];
  const { outputFiles } = buildSync({
    entryPoints,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  return gzipSync(outputFiles[0]?.contents ?? "").length;
}

printTable(
  "1,000 messages cut to 8,000 tokens",
  ["Counted by", "truncateToFit", "LangChain trimMessages", "Faster by"],
  [
    await againstTrimMessages("length / 4", byLength),
    await againstTrimMessages("length / 4, and the peer skips calls", byLength, {
      withCalls: false,
    }),
    await againstTrimMessages("tiktoken", byTokenizer, { rounds: 1 }),
  ],
);
printTable(
  "Growth of truncateToFit",
  ["Cut", "10,000 messages", "100,000 messages", "Growth"],
  [
    await growth("to 8,000 tokens", () => ({ maxTokens })),
    await growth("to 8,000 tokens, targetRatio 0.5", () => ({ maxTokens, targetRatio: 0.5 })),
    await growth("to about half", (length) => ({ maxTokens: length * 20 })),
  ],
);
console.log(
  `\nBundled with @elbowroom/messages, minified and gzipped: ${gzippedBundleBytes()} bytes`,
);

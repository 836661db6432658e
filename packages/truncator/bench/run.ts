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

type CountText = typeof byLength;

/** Tokenizes each text once, as a budget's counter does. */
function cached(countText: CountText): CountText {
  const known = new Map<string, number>();
  return (text) => {
    let tokens = known.get(text);
    if (tokens === undefined) {
      tokens = countText(text);
      known.set(text, tokens);
    }
    return tokens;
  };
}

/** Each side gets its counter from `counterFor`. We always count calls; the peer only `withCalls`. */
async function againstTrimMessages(name: string, counterFor: () => CountText, withCalls = true) {
  const messages = agentHistory(1000);
  // trimMessages asks about the same messages many times over, so its counter remembers each.
  function trim(countText: CountText) {
    const sizes = new Map<BaseMessage, number>();
    const sizeOf = (message: BaseMessage) => {
      let size = sizes.get(message);
      if (size !== undefined) return size;
      size = countText(message.content as string);
      for (const call of (withCalls && (message as AIMessage).tool_calls) || []) {
        size += countText(call.name) + countText(JSON.stringify(call.args));
      }
      sizes.set(message, size);
      return size;
    };
    const tokenCounter = (list: BaseMessage[]) => list.reduce((sum, one) => sum + sizeOf(one), 0);
    return trimMessages(messages, {
      maxTokens,
      tokenCounter,
      strategy: "last",
      includeSystem: true,
    });
  }
  const [ours = 0, theirs = 0] = await compare(
    [
      () => truncateToFit(messages, { maxTokens, countText: counterFor() }),
      () => trim(counterFor()),
    ],
    7,
  );
  return [name, ms(ours), ms(theirs), times(theirs / ours)];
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

const warmCounter = cached(byTokenizer);
printTable(
  "1,000 messages cut to 8,000 tokens",
  ["Counted by", "truncateToFit", "LangChain trimMessages", "Faster by"],
  [
    await againstTrimMessages("length / 4", () => byLength),
    await againstTrimMessages("length / 4, and the peer skips calls", () => byLength, false),
    await againstTrimMessages("tiktoken, with an empty cache", () => cached(byTokenizer)),
    await againstTrimMessages("tiktoken, with a full cache", () => warmCounter),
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

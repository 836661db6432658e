import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { truncateToFit } from "@elbowroom/truncator";
import { type BaseMessage, trimMessages } from "@langchain/core/messages";
import { buildSync } from "esbuild";
import { get_encoding } from "tiktoken";
import { agentHistory } from "./histories.js";
import { compare } from "./timing.js";

const maxTokens = 8000;
const encoding = get_encoding("o200k_base");
const byLength = (text: string) => Math.ceil(text.length / 4);
const byTokenizer = (text: string) => encoding.encode_ordinary(text).length;

const row = (...cells: string[]) => console.log(`| ${cells.join(" | ")} |`);
const ms = (time: number) =>
  `${time.toPrecision(3)} ms`.replace(/^(\S+e\S+)/, (big) => `${Number(big)}`);
const times = (ratio: number) => `${ratio.toFixed(1)}×`;

async function againstTrimMessages(counter: string, countText: typeof byLength, rounds: number) {
  const messages = agentHistory(1000);
  // The peer counts only each message's text, which is less work than ours.
  const tokenCounter = (list: BaseMessage[]) =>
    list.reduce((sum, { content }) => sum + countText(content as string), 0);
  const [ours = 0, theirs = 0] = await compare(
    [
      () => truncateToFit(messages, { maxTokens, countText }),
      () =>
        trimMessages(messages, { maxTokens, tokenCounter, strategy: "last", includeSystem: true }),
    ],
    rounds,
  );
  row(counter, ms(ours), ms(theirs), times(theirs / ours));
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
  row(name, ms(small), ms(large), times(large / small));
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

row(
  "1,000 messages cut to 8,000 tokens, counted by",
  "truncateToFit",
  "LangChain trimMessages",
  "Faster by",
);
row("---", "---", "---", "---");
await againstTrimMessages("length / 4", byLength, 7);
await againstTrimMessages("tiktoken", byTokenizer, 1);

console.log();
row("truncateToFit", "10,000 messages", "100,000 messages", "Growth");
row("---", "---", "---", "---");
await growth("to 8,000 tokens", () => ({ maxTokens }));
await growth("to 8,000 tokens, targetRatio 0.5", () => ({ maxTokens, targetRatio: 0.5 }));
await growth("to about half", (length) => ({ maxTokens: length * 20 }));

console.log(
  `\nBundled with @elbowroom/messages, minified and gzipped: ${gzippedBundleBytes()} bytes`,
);

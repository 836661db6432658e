// Counts the texts on stdin once, in a process of its own, so that every cache is cold.
import { json } from "node:stream/consumers";
import { elapsedMs } from "../../../scripts/benchmarks/timing.js";

async function load(side: string | undefined): Promise<(text: string) => number> {
  if (side === "peer") {
    const { countTokens } = await import("gpt-tokenizer/encoding/o200k_base");
    const asText = { disallowedSpecial: new Set<string>() };
    return (text) => countTokens(text, asText);
  }
  const { countText } = await import("@elbowroom/token-budget");
  return (text) => countText(text, { model: "gpt-5" });
}

const texts = (await json(process.stdin)) as string[];
let count = (_: string) => 0;
const loadMs = await elapsedMs(async () => {
  count = await load(process.argv[2]);
  count("Loads the vocabulary.");
});
let tokens = 0;
const countMs = await elapsedMs(() => {
  for (const text of texts) tokens += count(text);
});
console.log(JSON.stringify({ loadMs, countMs, tokens }));

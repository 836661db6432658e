// Rewrites src/models/cache-prices.ts from genai-prices.
import { writeFileSync } from "node:fs";
import { calcPrice, findProvider, type ModelPrice } from "@pydantic/genai-prices";
import { spellings } from "../src/models/spellings.js";

/** The first to list a model has the last word on it. */
const MAKERS = "openai anthropic google x-ai deepseek moonshotai zai minimax mistral".split(" ");
const NOT_FOR_AGENTS = /image|realtime|tts|voxtral|deep-research|safeguard|maas/;

function multiplesOf(prices: ModelPrice): number[] {
  const base = (kind: string) => {
    const price = prices[`${kind}_mtok`];
    return (typeof price === "object" ? price.base : price) ?? 0;
  };
  const multiple = (kind: string) => Number((base(kind) / base("input")).toPrecision(3));
  const [read, write] = [multiple("cache_read"), multiple("cache_write")];
  return read ? [read, write, write && multiple("cache_write_1h")].filter(Boolean) : [];
}

const table = new Map<string, number[]>();
for (const providerId of MAKERS) {
  for (const { id } of findProvider({ providerId })?.models ?? []) {
    const name = spellings(id).at(-1) as string;
    const multiples = multiplesOf(calcPrice({}, id, { providerId })?.model_price ?? {});
    if (multiples.length > 0 && !table.has(name) && !NOT_FOR_AGENTS.test(name))
      table.set(name, multiples);
  }
}

const rows = [...table]
  .sort(([a], [b]) => (a < b ? -1 : 1))
  .map(([name, row]) => `  ${name.includes("-") ? `"${name}"` : name}: [${row.join(", ")}],`);
writeFileSync(
  new URL("../src/models/cache-prices.ts", import.meta.url),
  `// Made by scripts/update-cache-prices.ts from genai-prices (MIT).

/** Multiples of the plain input price. A write that is left out costs no more than that. */
type PriceMultiples = readonly [read: number, write?: number, hourWrite?: number];

export const CACHE_PRICES: Readonly<Record<string, PriceMultiples>> = {
${rows.join("\n")}
};
`,
);
console.log(`Wrote ${rows.length} models.`);

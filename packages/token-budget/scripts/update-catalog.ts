// Rewrites src/models/catalog.ts from LiteLLM's model table, with retired models and
// long-context prices from genai-prices.
// The argument is a copy of LiteLLM's model_prices_and_context_window.json.
import { readFileSync, writeFileSync } from "node:fs";
import { calcPrice, findProvider } from "@pydantic/genai-prices";
import { bareName, spellings } from "../src/models/spellings.js";

interface Listing {
  litellm_provider?: string;
  mode?: string;
  max_input_tokens?: number;
  max_output_tokens?: number;
}
type ModelLimits = [window: number, output?: number, input?: number, longContext?: number];

/** Providers that serve their own models, and so have the last word on them. */
const MAKERS = new Set(
  "openai anthropic gemini vertex_ai-language-models mistral deepseek xai moonshot zai minimax dashscope cohere_chat amazon_nova groq".split(
    " ",
  ),
);
/** Any other model needs this many hosts, which keeps one host's private names out. */
const MIN_HOSTS = 3;

function choose(name: string, listings: Listing[]): ModelLimits | undefined {
  const own = listings.filter((listing) => MAKERS.has(listing.litellm_provider ?? ""));
  const hosts = new Set(listings.map((listing) => listing.litellm_provider));
  const onBedrock = hosts.has("bedrock_converse") && !/^(claude|gpt)/.test(name);
  if (own.length === 0 && hosts.size < MIN_HOSTS && !onBedrock) return undefined;
  // Hosts differ on an open model's window; the lower median is one that most of them honour.
  const sorted = (own.length > 0 ? own : listings).toSorted(
    (a, b) => (a.max_input_tokens ?? 0) - (b.max_input_tokens ?? 0),
  );
  const { max_input_tokens: input = 0, max_output_tokens: output = 0 } =
    sorted[(sorted.length - 1) >> 1] ?? {};
  if (/^gpt-[5-9]|daybreak/.test(name) && output >= 128_000) {
    // These keep 128,000 of the window for output. The table gives now the window, now the rest.
    const window = [400_000, 1_050_000].includes(input) ? input : input + 128_000;
    return [window, output, window - 128_000];
  }
  // An output limit that equals the window is the table's way to say that none is known.
  return output > 0 && output < input ? [input, output] : [input];
}

const [path] = process.argv.slice(2);
if (!path) throw new Error("Pass the path of LiteLLM's model_prices_and_context_window.json.");
const table: Record<string, Listing> = JSON.parse(readFileSync(path, "utf8"));

const listingsByName = new Map<string, Listing[]>();
for (const [key, listing] of Object.entries(table)) {
  const isChat = /^(?:chat|responses)$/.test(listing.mode ?? "") || /gemini.*-image/.test(key);
  if (!isChat || !listing.max_input_tokens || key.startsWith("ft:")) continue;
  const name = bareName(key);
  listingsByName.set(name, [...(listingsByName.get(name) ?? []), listing]);
}

const catalog = new Map<string, ModelLimits>();
for (const [name, listings] of listingsByName) {
  const limits = choose(name, listings);
  if (limits && /^[a-z][a-z\d]*(?:-[a-z\d]+)*$/.test(name)) catalog.set(name, limits);
}

/** Models still in use that the sources omit or round, from their makers' model pages. */
const UNLISTED: Record<string, ModelLimits> = {
  "gemini-2-0-flash": [1_048_576, 8_192],
  "gemini-2-0-flash-lite": [1_048_576, 8_192],
  "gemini-3-pro": [1_048_576, 65_536],
  "gpt-4-0125-preview": [128_000, 4_096],
  "gpt-4-5": [128_000, 16_384],
  "llama-3-3-70b-versatile": [131_072, 32_768],
  "llama-3-1-8b-instant": [131_072],
};
for (const [name, limits] of Object.entries(UNLISTED)) {
  if (!catalog.has(name)) catalog.set(name, limits);
}

for (const providerId of ["openai", "anthropic", "google"]) {
  for (const { id, context_window: window } of findProvider({ providerId })?.models ?? []) {
    const name = bareName(id).replace(/-latest$|(?<=-\d)-0$/, "");
    if (!window || catalog.has(name) || /embedding|tts|transcribe/.test(name)) continue;
    const outputs = [...listingsByName]
      .filter(([listed]) => spellings(listed).includes(name))
      .flatMap(([, listings]) => listings.map((listing) => listing.max_output_tokens ?? window))
      .filter((output) => output < window)
      .sort((a, b) => a - b);
    const output = outputs[outputs.length >> 1];
    catalog.set(name, output ? [window, output] : [window]);
  }
}

const PRICED_BY = ["openai", "anthropic", "google", "x-ai", "minimax"];

/** Where the price of input first rises, at the model's maker. LiteLLM lists new models sooner. */
function findLongContextStart(name: string): number | undefined {
  for (const providerId of PRICED_BY) {
    const listed = findProvider({ providerId })?.models.find(({ id }) =>
      spellings(id).includes(name),
    );
    if (!listed) continue;
    const price = calcPrice({}, listed.id, { providerId })?.model_price.input_mtok;
    return typeof price === "object" ? price.tiers[0]?.start : undefined;
  }
  const starts = (listingsByName.get(name) ?? [])
    .filter((listing) => MAKERS.has(listing.litellm_provider ?? ""))
    .flatMap((listing) => Object.entries(listing).filter(([, price]) => price > 0))
    .flatMap(([key]) => /^input_cost_per_token_above_(\d+)k_tokens$/.exec(key)?.[1] ?? []);
  return starts.length > 0 ? Math.min(...starts.map(Number)) * 1000 : undefined;
}

for (const [name, [window, output = 0, input = 0]] of catalog) {
  const start = findLongContextStart(name);
  if (start && start < (input || window)) catalog.set(name, [window, output, input, start]);
}

// A dated name that says the same as its undated one is found through that one.
const rows = [...catalog]
  .filter(([name, limits]) => {
    const shorter = spellings(name).find((other) => other !== name && catalog.has(other));
    return shorter === undefined || String(catalog.get(shorter)) !== String(limits);
  })
  .sort(([a], [b]) => (a < b ? -1 : 1))
  .map(([name, limits]) => `  ${name.includes("-") ? `"${name}"` : name}: [${limits.join(", ")}],`);

writeFileSync(
  new URL("../src/models/catalog.ts", import.meta.url),
  `// Made by scripts/update-catalog.ts from LiteLLM's model table (MIT) and genai-prices (MIT).

/** A figure that is not known is left out, or is 0. */
type ModelLimits = readonly [
  contextWindow: number,
  maxOutputTokens?: number,
  maxInputTokens?: number,
  longContextTokens?: number,
];

export const CATALOG: Readonly<Record<string, ModelLimits>> = {
${rows.join("\n")}
};
`,
);
console.log(`Wrote ${rows.length} models.`);

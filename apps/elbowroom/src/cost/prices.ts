import type { ModelCall } from "@elbowroom/logs";
import { calcPrice, type ModelPrice } from "@pydantic/genai-prices";
import { addUpDollars, charge, type Dollars, promptTokens } from "./charge.js";
import { findListing, type Listing } from "./find-listing.js";

/** All that a call's price depends on. */
export type PricedCall = Pick<ModelCall, "model" | "tokens"> &
  Partial<Pick<ModelCall, "atMs" | "tier" | "isRegional">>;

/** Dollars for a million tokens, as `--price` gives them. */
export type OwnPrice = Record<"input" | "cacheWrite" | "cacheRead" | "output", number>;

/** The rates for requests above each size, the largest first. */
type RateCard = { aboveTokens: number; rates: Dollars }[];

interface KnownModel {
  listing: Listing | undefined;
  cards: Map<unknown, RateCard>;
}

// Prices change by the date, and some by the time of day, but only ever on the half hour.
const PRICE_PERIOD_MS = 30 * 60_000;
/** The makers' usual multiples, for a model whose own the table lacks. */
const TIER_FACTORS = { fast: 2, priority: 2, flex: 0.5 };
/** Anthropic's first fast mode cost more. */
const EARLY_FAST = { models: /^claude-opus-4-[67]$/, factor: 6 };
const REGIONAL_FACTOR = 1.1;
/** A write for an hour costs this multiple of the input price. */
const HOUR_WRITE_FACTOR = 2;

/** List prices, with the user's own in their place where there are any. */
export class Prices {
  // A look-up searches the whole table, and a conversation asks for the same one call after call.
  readonly #models = new Map<string, KnownModel>();

  constructor(private readonly own: ReadonlyMap<string, OwnPrice> = new Map()) {}

  /** The dollars for a call, or null where the price is not known. */
  of(call: PricedCall): number | null {
    const rates = this.rates(call);
    return rates && addUpDollars(charge(call.tokens, rates));
  }

  /** Dollars for a token of a call. Past a long-context tier, the whole request pays its rate. */
  rates(call: PricedCall, requestTokens = promptTokens(call.tokens)): Dollars | null {
    const { model = "", atMs = Date.now(), tier, isRegional } = call;
    const { listing, cards } = this.#model(model);
    const period = listing?.isDated ? Math.floor(atMs / PRICE_PERIOD_MS) : 0;
    const key = tier || isRegional ? `${period} ${tier} ${isRegional}` : period;
    let card = cards.get(key);
    if (!card) {
      const own = this.own.get(model);
      const table = own ? toTable(own) : lookUp(listing, atMs);
      const factor = (tier ? tierFactor(listing, tier) : 1) * (isRegional ? REGIONAL_FACTOR : 1);
      card = table ? toCard(table, factor) : [];
      cards.set(key, card);
    }
    return card.find(({ aboveTokens }) => requestTokens > aboveTokens)?.rates ?? null;
  }

  /** The model whose price stands in for this one's, if it has none of its own. */
  guessedFrom(model: string | undefined = ""): string | undefined {
    const { listing } = this.#model(model);
    return listing?.isGuess && !this.own.has(model) ? listing.id : undefined;
  }

  #model(name: string): KnownModel {
    const model = this.#models.get(name) ?? { listing: findListing(name), cards: new Map() };
    this.#models.set(name, model);
    return model;
  }
}

/** The makers' own prices. */
export const LIST_PRICES = new Prices();

function lookUp(listing: Listing | undefined, atMs: number, tier = "default") {
  if (!listing) return undefined;
  const { name, providerId } = listing;
  const options = { providerId, priceContext: { service_tier: tier }, timestamp: new Date(atMs) };
  return calcPrice({}, name, options)?.model_price;
}

function toTable({ input, cacheWrite, cacheRead, output }: OwnPrice): ModelPrice {
  return {
    input_mtok: input,
    cache_write_mtok: cacheWrite,
    cache_write_1h_mtok: Math.max(cacheWrite, HOUR_WRITE_FACTOR * input),
    cache_read_mtok: cacheRead,
    output_mtok: output,
  };
}

// The table's tiers start on the day that they were checked, so today's multiple serves the past.
function tierFactor(listing: Listing | undefined, tier: keyof typeof TIER_FACTORS): number {
  if (EARLY_FAST.models.test(listing?.id ?? "")) return EARLY_FAST.factor;
  const [special, usual] = [tier, undefined].map((one) =>
    priceAbove(lookUp(listing, Date.now(), one)?.input_mtok, -1),
  );
  return special && usual && special !== usual ? special / usual : TIER_FACTORS[tier];
}

function toCard(table: ModelPrice, factor: number): RateCard {
  const tiers = Object.values(table).flatMap((price) =>
    typeof price === "object" ? price.tiers : [],
  );
  const sizes = [...new Set([-1, ...tiers.map(({ start }) => start)])].sort((a, b) => b - a);
  return sizes.map((aboveTokens) => {
    const rate = (name: string) => {
      const price = priceAbove(table[`${name}_mtok`], aboveTokens);
      return price === undefined ? undefined : (price * factor) / 1e6;
    };
    const input = rate("input") ?? 0;
    const cacheWrite5m = rate("cache_write") ?? input;
    const cacheWrite1h = rate("cache_write_1h") ?? cacheWrite5m;
    const [cacheRead = input, output = 0] = [rate("cache_read"), rate("output")];
    return { aboveTokens, rates: { cacheRead, cacheWrite5m, cacheWrite1h, input, output } };
  });
}

function priceAbove(price: ModelPrice[string], tokens: number): number | undefined {
  if (typeof price !== "object") return price;
  return price.tiers.findLast(({ start }) => tokens >= start)?.price ?? price.base;
}

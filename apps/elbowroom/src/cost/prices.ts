import type { ModelCall } from "@elbowroom/logs";
import { calcPrice, type ModelPrice } from "@pydantic/genai-prices";
import { addUpDollars, charge, type Dollars, promptTokens } from "./charge.js";
import { findListing, type Listing } from "./find-listing.js";

/** All that a call's price depends on. */
export type PricedCall = Pick<ModelCall, "model" | "tokens"> &
  Partial<Pick<ModelCall, "atMs" | "tier" | "isRegional">>;

/** Dollars for a million tokens, as `--price` gives them. */
export type OwnPrice = Record<"input" | "cacheWrite" | "cacheRead" | "output", number>;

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
  readonly #listings = new Map<string, Listing | undefined>();
  readonly #tables = new Map<string, ModelPrice | undefined>();

  constructor(private readonly own: ReadonlyMap<string, OwnPrice> = new Map()) {}

  /** The dollars for a call, or null where the price is not known. */
  of(call: PricedCall): number | null {
    const rates = this.rates(call);
    return rates && addUpDollars(charge(call.tokens, rates));
  }

  /** Dollars for a token of a call. Past a long-context tier, the whole request pays its rate. */
  rates(call: PricedCall, requestTokens = promptTokens(call.tokens)): Dollars | null {
    const { model = "", atMs = Date.now(), tier, isRegional } = call;
    const table = this.#ownTable(model) ?? this.#listedTable(model, atMs);
    if (!table) return null;
    const factor = (tier ? this.#tierFactor(model, tier) : 1) * (isRegional ? REGIONAL_FACTOR : 1);
    const rate = (name: string) => {
      const price = priceAt(table[`${name}_mtok`], requestTokens);
      return price === undefined ? undefined : (price * factor) / 1e6;
    };
    const input = rate("input") ?? 0;
    const cacheWrite5m = rate("cache_write") ?? input;
    return {
      cacheRead: rate("cache_read") ?? input,
      cacheWrite5m,
      cacheWrite1h: rate("cache_write_1h") ?? cacheWrite5m,
      input,
      output: rate("output") ?? 0,
    };
  }

  /** The model whose price stands in for this one's, if it has none of its own. */
  guessedFrom(model: string | undefined = ""): string | undefined {
    const listing = this.own.has(model) ? undefined : this.#listing(model);
    return listing?.isGuess ? listing.id : undefined;
  }

  #ownTable(model: string): ModelPrice | undefined {
    const price = this.own.get(model);
    return (
      price && {
        input_mtok: price.input,
        cache_write_mtok: price.cacheWrite,
        cache_write_1h_mtok: Math.max(price.cacheWrite, HOUR_WRITE_FACTOR * price.input),
        cache_read_mtok: price.cacheRead,
        output_mtok: price.output,
      }
    );
  }

  #listing(model: string): Listing | undefined {
    if (!this.#listings.has(model)) this.#listings.set(model, findListing(model));
    return this.#listings.get(model);
  }

  // A look-up searches the whole table, and a conversation asks for the same one call after call.
  #listedTable(model: string, atMs: number, tier?: string): ModelPrice | undefined {
    const listing = this.#listing(model);
    if (!listing) return undefined;
    const key = `${listing.isDated && Math.floor(atMs / PRICE_PERIOD_MS)} ${tier} ${model}`;
    if (!this.#tables.has(key)) {
      const { name, providerId } = listing;
      const priceContext = { service_tier: tier ?? "default" };
      const options = { providerId, priceContext, timestamp: new Date(atMs) };
      this.#tables.set(key, calcPrice({}, name, options)?.model_price);
    }
    return this.#tables.get(key);
  }

  // The table's tiers start on the day that they were checked, so today's multiple serves the past.
  #tierFactor(model: string, tier: keyof typeof TIER_FACTORS): number {
    if (EARLY_FAST.models.test(this.#listing(model)?.id ?? "")) return EARLY_FAST.factor;
    const [special, usual] = [tier, undefined].map((one) =>
      priceAt(this.#listedTable(model, Date.now(), one)?.input_mtok, 0),
    );
    return special && usual && special !== usual ? special / usual : TIER_FACTORS[tier];
  }
}

/** The makers' own prices. */
export const LIST_PRICES = new Prices();

function priceAt(price: ModelPrice[string], requestTokens: number): number | undefined {
  if (typeof price !== "object") return price;
  return price.tiers.findLast(({ start }) => requestTokens > start)?.price ?? price.base;
}

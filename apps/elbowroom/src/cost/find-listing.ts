import { calcPrice, findProvider } from "@pydantic/genai-prices";

/** Where a model stands in the table of prices. */
export interface Listing {
  /** What to look up, and under whom. */
  name: string;
  providerId: string;
  /** The table's name for it. */
  id: string;
  /** Whether its price depends on when it was called. */
  isDated: boolean;
  /** It has no price of its maker's, so this is a sibling's or a reseller's. */
  isGuess?: boolean;
}

/** Longer than any cloud's resource name. */
const MAX_NAME_CHARS = 512;
/** One or two digits, and perhaps as many more. Longer numbers are dates, and `8b` is a size. */
const VERSION = /(?<!\d)(\d\d?)(?:[-.](\d\d?))?(?=-|$)/;
/** A model that is over two generations older says little of the price. */
const MAX_AGE = 200;
const SAYS_NOTHING = /^(\d+|latest|preview|exp|)$/;

/** A model's own listing, or else that of its nearest sibling. */
export function findListing(model: string): Listing | undefined {
  if (!model || model.length > MAX_NAME_CHARS) return undefined;
  // A gateway puts the maker's name first, and Claude Code adds the window, as in `[1m]`.
  const bare = withoutMaker(model).replace(/\[\w+\]$/, "");
  const own = lookUp(bare) ?? lookUp(model, model.includes("/") ? "openrouter" : "aws");
  if (own) return own;
  const name = bare.replace(/^([a-z]+\.)+|-v\d+(:\d+)?$/g, "");
  for (const query of [{ modelId: name }, { providerId: "openrouter" }]) {
    const provider = findProvider(query);
    const sibling = nearest(name, provider?.models.map(({ id }) => id) ?? []);
    const listing = sibling && lookUp(sibling, provider?.id);
    if (listing) return { ...listing, isGuess: true };
  }
  return undefined;
}

function lookUp(name: string, providerId?: string): Listing | undefined {
  const found = calcPrice({}, name, providerId ? { providerId } : {});
  if (!found) return undefined;
  const { model, provider } = found;
  return { name, providerId: provider.id, id: model.id, isDated: Array.isArray(model.prices) };
}

function withoutMaker(model: string): string {
  return model.slice(model.lastIndexOf("/") + 1);
}

// Words such as "opus" or "mini" set a price more than the version does, so they come first.
function nearest(name: string, ids: readonly string[]): string | undefined {
  const wanted = takeApart(name);
  if (!wanted) return undefined;
  const shared = (words: string[]) => words.filter((word) => wanted.words.includes(word)).length;
  return ids
    .flatMap((id) => takeApart(id) ?? [])
    .filter(({ words }) => words[0] === wanted.words[0])
    .filter(({ version }) => version <= wanted.version && version >= wanted.version - MAX_AGE)
    .sort(
      (a, b) =>
        shared(b.words) - shared(a.words) ||
        a.words.length - b.words.length ||
        b.version - a.version,
    )[0]?.id;
}

/** `gpt-6.2-astra` is version 602 of "gpt" and "astra". */
function takeApart(id: string) {
  const name = withoutMaker(id).toLowerCase();
  const [found, major, minor = 0] = VERSION.exec(name) ?? [];
  if (!found) return undefined;
  const words = name.replace(VERSION, "").split("-");
  const version = Number(major) * 100 + Number(minor);
  return { id, version, words: words.filter((word) => !SAYS_NOTHING.test(word)) };
}

import { CATALOG } from "./catalog.js";
import { spellings } from "./spellings.js";

/** A name taken apart: `gpt-6-2-astra` is of the family gpt, version 6.2, with the word "astra". */
interface ParsedName {
  readonly name: string;
  readonly family: string;
  /** The major version in hundreds, plus the minor one. */
  readonly version: number;
  readonly words: readonly string[];
}

/** One or two digits, and perhaps as many more. Longer numbers are dates, and `8b` is a size. */
const VERSION = /(?<!\d)(\d\d?)(?:-(\d\d?))?(?=-|$)/;

function parseName(name: string): ParsedName | undefined {
  const plain = spellings(name).at(-1) as string;
  const [found, major, minor = 0] = VERSION.exec(plain) ?? [];
  const [family, ...words] = plain.replace(VERSION, "").split("-").filter(Boolean);
  if (found === undefined || family === undefined) return undefined;
  return { name, family, version: Number(major) * 100 + Number(minor), words };
}

const parsedTables = new Map<object, readonly ParsedName[]>();

/** The model in `table` that is most like one that is not listed there, by their bare names. */
export function nearestRelative(name: string, table: object = CATALOG): string | undefined {
  const wanted = parseName(name);
  if (!wanted) return undefined;
  const listed =
    parsedTables.get(table) ?? Object.keys(table).flatMap((key) => parseName(key) ?? []);
  parsedTables.set(table, listed);
  const family = listed.filter((model) => model.family === wanted.family);
  // An old version in a name is no new model: Azure's "gpt-4-prod" may serve anything.
  const oldest = (Math.floor(Math.max(...family.map(({ version }) => version)) / 100) - 1) * 100;
  const shared = ({ words }: ParsedName) =>
    words.filter((word) => wanted.words.includes(word)).length;
  const isSameLine = ({ words }: ParsedName) => String(words) === String(wanted.words);
  const window = (model: ParsedName) => CATALOG[model.name]?.[0] ?? 0;
  return family
    .filter((model) => model.version <= wanted.version)
    .filter((model) => model.version >= oldest || (wanted.version < oldest && isSameLine(model)))
    .sort(
      (a, b) =>
        shared(b) - shared(a) ||
        a.words.length - b.words.length ||
        b.version - a.version ||
        // An overflow corrects a window that is too large. Nothing corrects one that is too small.
        window(b) - window(a),
    )[0]?.name;
}

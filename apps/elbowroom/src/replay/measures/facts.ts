const EXTENSIONS =
  "ts|tsx|mts|cts|js|jsx|mjs|cjs|json|jsonl|md|mdx|rst|txt|py|pyi|ipynb|rb|go|rs|java|kt|scala|" +
  "swift|c|h|cc|cpp|hpp|cs|php|lua|ex|exs|dart|zig|sh|bash|zsh|ps1|bat|sql|proto|graphql|html|" +
  "css|scss|vue|svelte|xml|yml|yaml|toml|ini|cfg|conf|lock|gradle|tf|csv|tsv|png|jpg|jpeg|gif|" +
  "svg|webp|pdf|docx|xlsx|zip|gz|wasm";

// A list of extensions, because `this.state` and `console.log` have the shape of a file name.
const FILE_NAME = new RegExp(`^.*\\w\\.(?:${EXTENSIONS})(?!\\w)`);
const CAMEL_OR_PASCAL_CASE = /^(?=.*[a-z])[A-Za-z][A-Za-z0-9]*[A-Z][A-Za-z0-9]*$/;
const SNAKE_CASE = /^_*[A-Za-z][A-Za-z0-9]*(?:_+[A-Za-z0-9]+)+_*$/;
const CODE = /^(?=.*[A-Z])(?=.*\d)[A-Z0-9]+$/;
const MIN_CHARS = 6;
// Anything longer is encoded data, not a name.
const MAX_CHARS = 200;

/**
 * The facts in a text: file names with their extension; camelCase, PascalCase and snake_case
 * names; and codes of capitals and digits; each of six characters or more.
 */
export function findFacts(text: string): Set<string> {
  const facts = new Set<string>();
  // In JSON text, the `n` of a `\n` would otherwise stick to the next word.
  for (const word of new Set(text.match(/\\[nrt]|\w[\w.-]{5,}/g))) {
    if (word.length > MAX_CHARS) continue;
    const fileName = FILE_NAME.exec(word)?.[0] ?? "";
    if (fileName.length >= MIN_CHARS) facts.add(fileName);
    for (const name of word.slice(fileName.length).split(/[.-]/)) {
      if (name.length >= MIN_CHARS && isName(name)) facts.add(name);
    }
  }
  return facts;
}

function isName(word: string): boolean {
  return CAMEL_OR_PASCAL_CASE.test(word) || SNAKE_CASE.test(word) || CODE.test(word);
}

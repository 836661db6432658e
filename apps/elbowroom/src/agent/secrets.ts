const KEY_VARIABLE = /_API_KEY$|^(OPENAI|ANTHROPIC)_(\w+_)?(KEY|TOKEN|SECRET|CUSTOM_HEADERS)$/i;

/** Shorter values are placeholders such as "ollama", which are ordinary words in other text. */
const MIN_KEY_CHARS = 10;

export type Redact = (text: string) => string;

/**
 * Takes API keys out of this process's environment, so that no command inherits one. A command
 * can still find a key in a file, so the function returned blanks them out of any text.
 */
export function withholdKeys(): Redact {
  const keys = new Set<string>();
  for (const [name, value = ""] of Object.entries(process.env)) {
    if (!KEY_VARIABLE.test(name)) continue;
    if (value.trim().length >= MIN_KEY_CHARS) keys.add(value.trim());
    delete process.env[name];
  }
  const longestFirst = [...keys].sort((a, b) => b.length - a.length);
  const redact: Redact = (text) =>
    longestFirst.reduce((rest, key) => rest.replaceAll(key, "[API key withheld]"), text);
  for (const [name, value = ""] of Object.entries(process.env)) {
    if (redact(value) !== value) delete process.env[name];
  }
  return redact;
}

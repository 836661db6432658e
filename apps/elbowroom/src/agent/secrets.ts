/** The variables that the providers' clients take a key from. */
const KEY_VARIABLE = /^(OPENAI|ANTHROPIC)_(\w+_)?(KEY|TOKEN|SECRET|CUSTOM_HEADERS)$/i;

/** Shorter values are placeholders such as "ollama", which are ordinary words in other text. */
const MIN_KEY_CHARS = 10;

export type Redact = (text: string) => string;

export const ownKeyNames = (): string[] =>
  Object.keys(process.env).filter((name) => KEY_VARIABLE.test(name));

/**
 * Takes the agent's own keys out of this process's environment, and gives a function that hides them
 * in any text, such as a provider's error. The terminal hides every other secret.
 */
export function withholdKeys(): Redact {
  const keys = ownKeyNames()
    .map((name) => ({ name, key: process.env[name]?.trim() ?? "" }))
    .sort((a, b) => b.key.length - a.key.length);
  for (const { name } of keys) delete process.env[name];
  return (text) =>
    keys
      .filter(({ key }) => key.length >= MIN_KEY_CHARS)
      .reduce((rest, { name, key }) => rest.replaceAll(key, `[hidden:${name}]`), text);
}

/** One argument of a call. Models send anything, so nothing about `input` is assumed. */
export function readField(input: unknown, name: string): unknown {
  return (input as Record<string, unknown> | null | undefined)?.[name] ?? undefined;
}

export function readString(input: unknown, name: string): string {
  const value = readField(input, name);
  if (typeof value !== "string") throw new Error(`${name}: expected a string.`);
  return value;
}

export function readLineCount(input: unknown, name: string): number | undefined {
  const value = readField(input, name);
  if (value === undefined) return undefined;
  const count = Number(value);
  if (!Number.isInteger(count) || count < 1)
    throw new Error(`${name}: expected a whole number from 1.`);
  return count;
}

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "../attempt.js";

const ENV_FILE = /^\.env(?:rc|\..+)?$|\.env$/;
const SAMPLE_FILE = /example|sample|template|dist/;
const MAX_FILE_BYTES = 2 ** 18;

/**
 * Programs load a folder's .env files for themselves, and may print their secrets. This makes a
 * function that reads those that have changed. What it cannot read, commands cannot print.
 */
export function envFileReader(folder: string): () => string[] {
  const changedAt = new Map<string, number | undefined>();
  const statIfChanged = (path: string) => {
    const stats = attempt(() => statSync(path));
    if (changedAt.get(path) === stats?.ctimeMs) return undefined;
    changedAt.set(path, stats?.ctimeMs);
    return stats;
  };
  const isEnvFile = (name: string) => ENV_FILE.test(name) && !SAMPLE_FILE.test(name);
  let names: string[] = [];
  return () => {
    if (statIfChanged(folder)) names = attempt(() => readdirSync(folder).filter(isEnvFile)) ?? [];
    return names.flatMap((name) => {
      const stats = statIfChanged(join(folder, name));
      if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return [];
      return attempt(() => new TextDecoder().decode(readFileSync(join(folder, name)))) ?? [];
    });
  };
}

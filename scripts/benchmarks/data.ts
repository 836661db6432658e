import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder of recorded data: the one given, or else the one beside the repository. */
export function openData(given?: string) {
  const folder = given
    ? resolve(process.env.INIT_CWD ?? ".", given)
    : fileURLToPath(new URL("../../../shared/data", import.meta.url));
  if (!existsSync(folder)) return undefined;
  const text = (name: string) => readFileSync(join(folder, name), "utf8");
  return {
    folder,
    json: (name: string) => JSON.parse(text(name)),
    lines: (name: string) =>
      text(name)
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}

/** The nine long conversations, each one request in OpenAI's Chat format. */
export function longConversations({ folder }: Data): string[] {
  const corpus = readdirSync(join(folder, "corpus")).filter((name) => name.endsWith(".chat.json"));
  return [...corpus.map((name) => `corpus/${name}`), "transcripts/refactor.chat.json"];
}

export type Data = NonNullable<ReturnType<typeof openData>>;

export const NO_DATA =
  "There is no folder of recorded data; docs/benchmarks.md says what it holds.";

import { readFileSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { root } from "../../workspace.mjs";

const EXTENSIONS = new Map([
  ["ts", "mts"],
  ["typescript", "mts"],
  ["mts", "mts"],
  ["js", "mjs"],
  ["javascript", "mjs"],
  ["mjs", "mjs"],
  ["cjs", "cjs"],
]);

/** A fenced block of TypeScript or JavaScript. `line` is where its code starts, counted from 1. */
export interface CodeBlock {
  readonly file: string;
  readonly line: number;
  readonly extension: string;
  readonly code: string;
}

/** The blocks of a Markdown file, which is named relative to the root. */
export function readCodeBlocks(file: string): CodeBlock[] {
  const tokens = new MarkdownIt().parse(readFileSync(join(root, file), "utf8"), {});
  return tokens.flatMap(({ type, info, content, map }) => {
    const extension = EXTENSIONS.get(info.trim().split(/\s/)[0]?.toLowerCase() ?? "");
    if (type !== "fence" || !extension || !map) return [];
    return { file, line: map[0] + 2, extension, code: content };
  });
}

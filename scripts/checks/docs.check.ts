import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { root } from "../workspace.mjs";
import { listFiles } from "./support/checkout.js";
import { type CodeBlock, readCodeBlocks } from "./support/code-blocks.js";
import { linkDependencies } from "./support/link-dependencies.js";
import { scratchFolder, write } from "./support/scratch.js";

const scratch = scratchFolder();
const pages = (await listFiles("*.md")).filter((file) => !file.endsWith(".api.md"));
const blocks = pages.flatMap(readCodeBlocks);
const pathOf = ({ file, line, extension }: CodeBlock) =>
  join(scratch, `${file}.${line}.${extension}`);

linkDependencies(scratch);
for (const block of blocks) write(pathOf(block), block.code);
const program = ts.createProgram(blocks.map(pathOf), {
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ESNext,
  types: ["node"],
  typeRoots: [join(root, "node_modules/@types")],
  strict: true,
  allowJs: true,
  checkJs: true,
  skipLibCheck: true,
  noEmit: true,
});

test.for([...new Set(blocks.map(({ file }) => file))])("the code in %s compiles", (page) => {
  expect(blocks.filter(({ file }) => file === page).flatMap(faultsOf)).toEqual([]);
});

function faultsOf(block: CodeBlock): string[] {
  const source = program.getSourceFile(pathOf(block));
  if (!source) return [`${block.file}:${block.line}: not compiled`];
  // Codes 7000 to 7999 ask for annotations, which plain JavaScript cannot give.
  const applies = ({ code }: ts.Diagnostic) =>
    block.extension === "mts" || Math.floor(code / 1000) !== 7;
  return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)]
    .filter(applies)
    .map(({ start = 0, messageText }) => {
      const line = block.line + source.getLineAndCharacterOfPosition(start).line;
      return `${block.file}:${line}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`;
    });
}

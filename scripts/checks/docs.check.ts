import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { projects, readManifest, root } from "../workspace.mjs";
import { listFiles } from "./support/checkout.js";
import { type CodeBlock, readCodeBlocks } from "./support/code-blocks.js";
import { scratchFolder, write } from "./support/scratch.js";

const scratch = scratchFolder();
const pages = (await listFiles("*.md")).filter((file) => !file.endsWith(".api.md"));
const blocks = pages.flatMap(readCodeBlocks);
const pathOf = ({ file, line, extension }: CodeBlock) =>
  join(scratch, `${file}.${line}.${extension}`);

linkDependencies();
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

/** A sample may import the built packages, and whatever any part of the workspace depends on. */
function linkDependencies(): void {
  const link = (name: string, target: string) => {
    const path = join(scratch, "node_modules", name);
    if (existsSync(path)) return;
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(target, path);
  };
  for (const { name, folder } of projects) link(name, join(root, folder));
  for (const folder of [...projects.map((project) => project.folder), "scripts/checks", "."]) {
    const { dependencies, devDependencies } = readManifest(join(root, folder));
    for (const name of Object.keys({ ...dependencies, ...devDependencies })) {
      link(name, join(root, folder, "node_modules", name));
    }
  }
}

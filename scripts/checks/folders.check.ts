import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "vitest";
import { projects, root } from "../workspace.mjs";

/** Each import between sibling folders, as "from > to". What a subfolder imports counts for its parent. */
function importsBetweenFolders(source: string): Set<string> {
  const found = new Set<string>();
  for (const file of readdirSync(source, { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".ts")) continue;
    const code = readFileSync(join(source, file), "utf8");
    for (const [, path = ""] of code.matchAll(/(?:from |import\()"(\.[^"]+)"/g)) {
      const from = file.split(sep).slice(0, -1);
      const to = join(dirname(file), path).split(sep).slice(0, -1);
      const depth = from.findIndex((name, at) => name !== to[at]) + 1;
      if (depth > 0 && to.length >= depth)
        found.add(`${join(...from.slice(0, depth))} > ${join(...to.slice(0, depth))}`);
    }
  }
  return found;
}

test.each(projects)("no two folders of $name import each other", ({ folder }) => {
  const imports = importsBetweenFolders(join(root, folder, "src"));
  const mutual = [...imports].filter((pair) =>
    imports.has(pair.split(" > ").reverse().join(" > ")),
  );
  expect(mutual).toEqual([]);
});

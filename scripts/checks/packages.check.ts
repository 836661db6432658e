import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { beforeAll, describe, expect, test } from "vitest";
import { projects } from "../workspace.mjs";
import { readCodeBlocks } from "./support/code-blocks.js";
import { entryPoints } from "./support/entry-points.js";
import { run, tool } from "./support/run.js";
import { scratchFolder, write } from "./support/scratch.js";
import { packAll, packAndInstall, type Tarballs } from "./support/tarballs.js";

const WITH_NATIVE_MODULE = ["@elbowroom/terminal-race"];
const ALL_THAT_IT_BRINGS: Record<string, string[]> = {
  "@elbowroom/messages": [],
  "@elbowroom/truncator": ["@elbowroom/messages"],
};

const scratch = scratchFolder();
let tarballs: Tarballs;
beforeAll(async () => {
  tarballs = await packAll(scratch);
});

test.for(projects.map(({ name }) => name))("publint finds no fault in %s", async (name) => {
  await run(tool("publint"), ["run", `${tarballs[name]}`, "--strict"]);
});

test("the command line, packed alone, installs globally and runs", async () => {
  const prefix = join(scratch, "global");
  await packAndInstall(prefix, "elbowroom", ["--global", `--prefix=${prefix}`]);
  const demo = await run(join(prefix, "bin/elbowroom"), ["demo"], { cwd: prefix });
  expect(demo).toMatch(/scripted/i);
});

test("packing an unknown package lists those that there are", async () => {
  const packing = run("npm", ["run", "pack", "--", "truncate"]);
  await expect(packing).rejects.toThrow(/no package "truncate".*truncator/s);
});

describe.for(projects.filter(({ exports }) => exports))("$name, installed alone", (manifest) => {
  const { name, folder, peerDependencies = {} } = manifest;
  const project = join(scratch, folder);
  const node = (file: string, code: string) => {
    write(join(project, file), code);
    return run(process.execPath, ["--no-experimental-require-module", file], { cwd: project });
  };
  beforeAll(() => packAndInstall(project, name));

  test("has the right types in every kind of module resolution", async () => {
    await run(tool("attw"), [`${tarballs[name]}`, "--no-definitely-typed"]);
  });

  test("has its README and licence", () => {
    const files = readdirSync(join(project, "node_modules", name));
    expect(files).toEqual(expect.arrayContaining(["README.md", "LICENSE"]));
  });

  test("runs its README's first example by import and by require", async () => {
    const [example] = readCodeBlocks(`${folder}/README.md`);
    if (!example) throw new Error(`${folder}/README.md has no example.`);
    expect(await node("example.mjs", example.code)).toMatch(/\S/);
    expect(await node("example.cjs", toCommonJs(example.code))).toMatch(/\S/);
  });

  test.for(entryPoints(manifest))("gives $specifier to import and require alike", async (entry) => {
    const list = (load: string) =>
      `console.log(Object.keys(${load}("${entry.specifier}")).sort().join())`;
    const loads = [node("list.mjs", list("await import")), node("list.cjs", list("require"))];
    const [imported, required] = await Promise.all(loads.map((load) => load.catch(unlessPeer)));
    expect(imported).toMatch(/\S/);
    expect(required).toBe(imported);
  });

  test("brings nothing that it should not", () => {
    const files = readdirSync(join(project, "node_modules"), { recursive: true, encoding: "utf8" });
    const native = files.filter((file) => /(\.node|binding\.gyp)$/.test(file));
    expect(native.length > 0, native.join("\n")).toBe(WITH_NATIVE_MODULE.includes(name));

    const lock = JSON.parse(readFileSync(join(project, "node_modules/.package-lock.json"), "utf8"));
    const brought = Object.keys(lock.packages)
      .map((path) => path.replace(/^.*node_modules\//, ""))
      .filter((other) => other !== name);
    expect(brought.filter((other) => other in peerDependencies)).toEqual([]);
    if (name in ALL_THAT_IT_BRINGS) expect(brought).toEqual(ALL_THAT_IT_BRINGS[name]);
  });

  /** An entry point for a framework may need that framework, which the user brings. */
  function unlessPeer(error: Error): string {
    const missing = /Cannot find (?:package|module) '((?:@[^/']+\/)?[^/']+)/.exec(error.message);
    if (missing?.[1] && missing[1] in peerDependencies) return "needs a peer";
    throw error;
  }
});

function toCommonJs(code: string): string {
  const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ESNext };
  // CommonJS has no top-level await.
  return `(async () => {\n${ts.transpileModule(code, { compilerOptions }).outputText}\n})();`;
}

import {
  chmodSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hostCommand, isRemote, open } from "./support/terminal.js";

function openWith(name: string, text: string) {
  const { terminal, folder, output } = open();
  const path = join(folder, name);
  writeFileSync(path, text);
  return { files: terminal.files, folder, path, output, onDisk: () => readFileSync(path, "utf8") };
}

test("a file that is read and written back with one more line keeps its secrets", async () => {
  const text = "A_KEY=k9Zq4Tb7Xw2L\nDB=pg://a:one@x\nCACHE=redis://b:two@y\n# [hidden:as_text]\n";
  const { files, onDisk } = openWith("settings", text);
  const seen = await files.read("settings");
  expect(seen).not.toMatch(/k9Z|one|two/);
  await files.write("settings", `PORT=80\n${seen}`);
  expect(onDisk()).toBe(`PORT=80\n${text}`);
});

test.for([
  ["is another file's", "B_KEY=[hidden:B_KEY]\n"],
  ["could be either of two", "CACHE=redis://b:[hidden:password]@y\n"],
])("a placeholder that %s is refused", async ([, edited]) => {
  const text = "DB=pg://a:one@x\nCACHE=redis://b:two@y\n";
  const { files, onDisk } = openWith("settings", text);
  await expect(files.write("settings", edited)).rejects.toThrow(/nothing was written/);
  expect(onDisk()).toBe(text);
});

test("a write keeps the file's mode, and both kinds of link", async () => {
  const { files, folder, path, onDisk } = openWith("script", "a long first text");
  chmodSync(path, 0o750);
  symlinkSync("script", join(folder, "soft"));
  await files.write("soft", "second");
  expect([onDisk(), lstatSync(join(folder, "soft")).isSymbolicLink()]).toEqual(["second", true]);
  linkSync(path, join(folder, "hard"));
  for (const text of ["third, and longer", "4"]) {
    await files.write("hard", text);
    expect([onDisk(), statSync(path).mode & 0o777]).toEqual([text, 0o750]);
  }
});

test.skipIf(isRemote)("a write that runs out of room changes nothing", async () => {
  const text = "line\n".repeat(2_000);
  const { folder, output, onDisk } = openWith("alone", text);
  await output("cp alone linked; ln linked other");
  const host = hostCommand(`
    const { files } = createTerminal();
    for (const name of ["alone", "linked", "new"])
      await files.write(name, "other\\n".repeat(2000)).catch(({ code }) => console.log(code));`);
  const quoted = host.map((word) => `'${word}'`).join(" ");
  expect(await output(`(ulimit -f 4; ${quoted})`)).toBe("FILE_FAILED\n".repeat(3));
  expect([onDisk(), readFileSync(join(folder, "other"), "utf8")]).toEqual([text, text]);
  expect(readdirSync(folder).sort()).toEqual(["alone", "linked", "other"]);
});

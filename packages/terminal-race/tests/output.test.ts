import { existsSync, readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { isInstalled, open } from "./support/terminal.js";

test.for([
  ["a progress bar", "printf '10%%\\r50%%\\r100%%\\n'", "100%\n"],
  ["an erased line", "printf 'downloading\\r\\033[Kdone\\n'", "done\n"],
  ["lines that are redrawn", "printf 'a 0\\nb 0\\n\\033[2Aa 1\\nb 1\\n'", "a 1\nb 1\n"],
  [
    "colours, titles and links",
    "printf '\\033]0;t\\007\\033[1;31mred\\033[0m \\033]8;;x\\033\\\\link\\033]8;;\\033\\\\\\n'",
    "red link\n",
  ],
  ["tabs and trailing spaces", "printf 'a\\tb  \\n\\tc\\n'", "a\tb  \n\tc\n"],
  ["a long line", "printf '%05000d\\n' 0", `${"0".repeat(5000)}\n`],
  ["a character split across writes", "printf '\\360\\237'; sleep 0.2; printf '\\230\\200'", "😀"],
])("%s reads as on a screen", async ([, command, expected]) => {
  expect(await open().output(command)).toBe(expected);
});

test("binary output is harmless", async () => {
  const { terminal, output } = open();
  const result = await terminal.run(
    `head -c 300000 '${process.execPath}'; head -c 300000 /dev/urandom`,
  );
  expect(result.exitCode).toBe(0);
  expect(result.output.isWellFormed()).toBe(true);
  expect(result.output).not.toMatch(/[^\P{Cc}\n\t]/u);
  expect(await output("echo ok")).toBe("ok\n");
});

test("a full-screen program shows as its screen", async ({ skip }) => {
  skip(!isInstalled("less"), "less is not installed");
  const { terminal } = open({ env: { LESS: undefined, LESSHISTFILE: "-" } });
  const first = await terminal.run("seq 1000 > numbers; less numbers");
  expect(first.output).toMatch(/^1\n2\n[\d\n]*49\nnumbers/);
  const last = await terminal.send(first.id, "G", { waitMs: 60_000 });
  expect(last.output).toMatch(/^952\n[\d\n]*1000\n.*END/);
});

test("long output is its head and tail, and all of it is in a private file until close", async () => {
  const { terminal } = open({ maxOutputChars: 2_000 });
  const { output, outputFile } = await terminal.run("seq 1 200000");
  expect(output.length).toBeLessThanOrEqual(2_000);
  expect(output).toMatch(/^1\n2\n.*characters omitted.*\n200000\n$/s);
  expect(output).toContain(outputFile);
  const all = Array.from({ length: 200_000 }, (_, at) => `${at + 1}\n`).join("");
  expect(readFileSync(outputFile, "utf8") === all).toBe(true);
  expect(statSync(outputFile).mode & 0o777).toBe(0o600);
  await terminal.close();
  expect(existsSync(outputFile)).toBe(false);
});

test("output without end stops growing on disk at its cap, and kill ends it", async () => {
  const { terminal } = open();
  const { id } = await terminal.run(`yes ${"y".repeat(1000)}`, { timeoutMs: 200 });
  let result;
  do result = await terminal.read(id, { waitMs: 500, untilExit: true });
  while (!result.output.includes("The first 128 MiB"));
  expect(await terminal.kill(id)).toMatchObject({ status: "exited", reason: "killed" });
  expect(statSync(result.outputFile).size).toBe(128 * 2 ** 20);
});

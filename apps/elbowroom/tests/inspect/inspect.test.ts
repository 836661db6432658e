import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { validate } from "@elbowroom/messages";
import { countTokens } from "@elbowroom/token-budget";
import { describe, expect, test } from "vitest";
import {
  anthropicSession,
  assistant,
  call,
  chatSession,
  result,
  scratchFolder,
  toJsonl,
  user,
} from "../support/recordings.js";
import { runHere } from "../support/run-here.js";

const { folder, save } = scratchFolder();
const read = (path) => readFileSync(path, "utf8");
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

async function inspect(args, options) {
  const { code, stdout, stderr } = await runHere(["inspect", ...args, "--json"], options);
  return { code, stderr, ...JSON.parse(stdout || "{}") };
}

const broken = [user("Weigh the crates."), call("a"), user("Stop."), result("z", "stray")];

describe("the breakdown", () => {
  test.each([
    ["openai-chat", chatSession(12), 128_000],
    ["anthropic", anthropicSession(12), 200_000],
  ])("of an %s request adds up to its tokens", async (format, request, window) => {
    const found = await inspect([save(request)]);
    const { total, tools } = countTokens(request);
    expect(found).toMatchObject({ code: 0, format, window, problems: [], tokens: total });
    expect(found).toMatchObject({ messages: request.messages.length, toolSchemas: tools });
    expect(sum(Object.values(found.byRole)) + found.toolSchemas + found.framing).toBe(total);
    expect(found.byRole.system).toBeGreaterThan(0);
    expect(found.byRole.tool).toBeGreaterThan(0.75 * total);
    expect(found.byTool).toMatchObject([
      { name: "read_file", calls: 12, resultTokens: found.byRole.tool, schemaTokens: tools },
    ]);
  });

  test("names the largest message and the costliest tool", async () => {
    const big = result("b", "apple ".repeat(900));
    const messages = [user("Go."), call("a", "ls"), result("a", "ok"), call("b", "cat"), big];
    const { stdout } = await runHere(["inspect", save({ messages }), "--model", "gpt-4o"]);
    expect(stdout).toMatch(/of 128,000 tokens/);
    expect(stdout).toMatch(/By tool.*\ncat .*\nls /);
    expect(stdout).toMatch(/Largest.*\nmessages\[4\] +9\d\d +tool +apple apple/);
  });

  test("is given for a file that names no model, with advice", async () => {
    const { code, stdout } = await runHere(["inspect", save([user("Hello.")])]);
    expect(code).toBe(0);
    expect(stdout).toMatch(/about \d+ tokens.*give --model/);
  });
});

test("a saved conversation's window is that of its own model, and not of another", async () => {
  const request = { model: "gpt-4o", messages: [] };
  const header = { elbowroom: "conversation", version: 1, format: "openai-chat", cwd: "/" };
  const path = save(toJsonl([{ ...header, contextWindow: 9000, request }, user("Hello.")]));
  expect((await inspect([path])).window).toBe(9000);
  expect((await inspect([path, "--model", "gpt-4"])).window).toBe(8192);
});

describe("problems", () => {
  test("come with their path and line, and exit with 1", async () => {
    const found = await inspect([save(`\n${toJsonl(broken)}`)]);
    expect(found.code).toBe(1);
    expect(found.problems).toMatchObject([
      { path: expect.stringContaining("[1]"), line: 3 },
      { path: expect.stringContaining("[3]"), line: 5 },
    ]);
  });

  test("include a request too large for the window, and the advice for it works", async () => {
    const path = save(anthropicSession());
    const { code, problems } = await inspect([path, "--window", "4k"]);
    expect(code).toBe(1);
    expect(problems).toMatchObject([{ message: expect.stringContaining("--fit 3500") }]);
    expect(await inspect([path, "--window", "4k", "--fit", "3500"])).toMatchObject({ code: 0 });
  });
});

describe("a copy", () => {
  test("from --fix is valid, in the input's form, and beside the untouched input", async () => {
    const path = save(toJsonl(broken), "log.jsonl");
    const { code, copy } = await inspect([path, "--fix"]);
    expect(code).toBe(0);
    expect(copy.path).toBe(join(folder, "log.fixed.jsonl"));
    const messages = read(copy.path)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(validate(messages)).toEqual([]);
    expect(messages.map(({ role }) => role)).toEqual(["user", "assistant", "tool", "user"]);
    expect(read(path)).toBe(toJsonl(broken));
    expect((await inspect([path, "--fix"])).copy.path).toBe(join(folder, "log.fixed-2.jsonl"));
  });

  test("from --fit is just within the size, and keeps the task and the settings", async () => {
    const request = chatSession();
    const { stdout } = await runHere(["inspect", save(request), "--fit", "5k", "-o", "-"]);
    const copy = JSON.parse(stdout);
    expect(countTokens(copy).total).toBeLessThanOrEqual(5000);
    expect(countTokens(copy).total).toBeGreaterThan(4000);
    expect(validate(copy)).toEqual([]);
    expect(copy.messages.slice(0, 2)).toEqual(request.messages.slice(0, 2));
    expect(copy.tools).toEqual(request.tools);
  });

  test("that cannot fit says what takes the room", async () => {
    const { code, stderr } = await inspect([save(chatSession()), "--fit", "20"]);
    expect(code).toBe(2);
    expect(stderr).toMatch(/needs \d+ tokens and the limit is 20/);
  });

  test("never replaces the input, by any name, or a second file named by a glob", async () => {
    const [path, other, link] = [save(broken), save("precious"), join(folder, "link.json")];
    symlinkSync(path, link);
    for (const target of [["-o", path], ["-o", link], [other]]) {
      expect((await inspect([path, "--fix", ...target])).code).toBe(2);
    }
    expect([read(path), read(other)]).toEqual([JSON.stringify(broken), "precious"]);
  });
});

test("stdin is read, and a warning goes to stderr while stdout stays JSON", async () => {
  const input = gzipSync(`${toJsonl([user("Hi."), assistant("Hello.")])}{"role":"us`);
  const found = await inspect(["-"], { input });
  expect(found).toMatchObject({ code: 0, file: "stdin", messages: 2 });
  expect(found.stderr).toMatch(/warning: stdin: line 3 is half-written/);
});

test("an unreadable file gets one line and exit code 2", async () => {
  const { code, stdout, stderr } = await runHere(["inspect", save("{\n  oops")]);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toMatch(/^elbowroom: .*line 2, column 3: not valid JSON.*\n$/);
});

test("conversation text cannot drive the terminal", async () => {
  const escapes = "\x1b]0;title\x07\x1b[2J\x9b31m\r\u202e";
  const messages = [user(`a${escapes}`), call(`id${escapes}`, `name${escapes}`), user("b")];
  const path = save({ model: `m${escapes}`, messages });
  for (const flags of [["--fix"], ["--json"]]) {
    const { stdout, stderr } = await runHere(["inspect", path, ...flags]);
    expect(stdout).toContain("name");
    expect(stdout + stderr).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  }
});

test("a copy keeps each digit of numbers that JavaScript would round, ids that round alike too", async () => {
  const numbers =
    "1234567890123456789,1234567890123456790,1234567890123456800,-9007199254740993,0.12345678901234567891,1e400,7";
  const use = {
    type: "tool_use",
    id: "a",
    name: "find",
    input: { ids: [0], note: '\\" 1234567890123456800' },
  };
  const request = {
    max_tokens: 9,
    messages: [user("Find them."), assistant([use]), user("Well?")],
  };
  const input = JSON.stringify(request).replace("[0]", `[${numbers}]`);
  const { stdout } = await runHere(["inspect", "-", "--fix", "-o", "-"], { input });
  expect(stdout.replace(/\s/g, "")).toContain(`[${numbers}]`);
  expect(stdout).toContain("tool_result");
  expect(JSON.parse(stdout).messages[1].content[0].input.note).toBe(use.input.note);
});

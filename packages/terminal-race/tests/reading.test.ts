import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { terminalTools } from "@elbowroom/terminal-race";
import { countText } from "@elbowroom/token-budget";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isInstalled, node, open, openTools, untilFile } from "./support/terminal.js";

const tokens = (text: string) => countText(text, { model: "gpt-4o" });
const savedPath = (answer: string) => /is in (\S+) \]$/.exec(answer)?.[1];
const steps = (from: number, to: number) => `seq -f 'compiling module %g' ${from} ${to}`;
const PATIENT = { waitMs: 60_000 };

describe("repeats", () => {
  const WARNING = "warning: the option --legacy is deprecated";
  const warnings = `yes '${WARNING}' | head -n 1500`;

  test("3,000 identical warnings are the warning once, its count, and the error between", async () => {
    const answer = await openTools().run(`${warnings}; echo 'ERROR: disk full'; ${warnings}`);
    expect(answer.split(WARNING)).toHaveLength(2);
    expect(answer).toMatch(/1500 times.*\nERROR: disk full\n.*3000 in all/);
    expect(tokens(answer)).toBeLessThan(200);
  });

  test.for([
    ["of two lines", 'echo "a.py:3: DeprecationWarning: old"; echo "  call()"', "fill 6000 lines"],
    ["in no order", 'echo "warning: kind $((n * n / 7 % 3)) is deprecated"', "3 lines above"],
  ])("warnings %s fold too", async ([, print, note]) => {
    const answer = await openTools().run(`for n in $(seq 3000); do ${print}; done; echo built`);
    expect(answer).toMatch(new RegExp(`${note}.*\nbuilt\n`));
    expect(tokens(answer)).toBeLessThan(200);
  });

  test("within the budget, nothing is folded", async () => {
    expect(await openTools().run(`yes '${WARNING}' | head -n 300`)).toBe(
      `${`${WARNING}\n`.repeat(300)}[Exit code 0.]`,
    );
  });
});

describe("failures", () => {
  test.for([
    ["gcc", "echo 'int main() { return tea; }' | gcc -xc -", /error: .tea. undeclared/],
    ["python3", "python3 -c '{}[\"tea\"]'", /Traceback.*\n\d+: +File(.*\n)+\d+: KeyError/],
    ["node", node("null.tea"), /TypeError: Cannot read/],
    ["make", "printf 'all:\\n\\t@false\\n' | make -f -", /make.*Error 1/],
    ["git", "git -C / show", /fatal: not a git/],
    ["cat", "cat tea", /No such file/],
  ])(
    "that of %s is kept from the middle of a long log",
    async ([program, fail, told], { skip }) => {
      skip(!isInstalled(program), `${program} is not installed`);
      const answer = await openTools().run(`${steps(1, 9000)}; ${fail}; ${steps(9001, 20000)}`);
      expect(answer).toMatch(new RegExp(`^900\\d: .*${told.source}`, "m"));
      expect(tokens(answer)).toBeLessThanOrEqual(8_000);
    },
  );

  test.for([
    "seq -f '✓ reports error %g as failed' 4000",
    "seq -f 'cc -Werror -c src/error%g.c: 0 errors' 4000",
    "seq -f 'ERROR: retry %g' 4000",
  ])("one is not crowded out by %j", async (noise) => {
    const answer = await openTools().run(`${noise}; echo 'db: connection refused'; ${noise}`);
    expect(answer).toContain("\n4001: db: connection refused\n");
  });

  const range = (count, line) => Array.from({ length: count }, (_, n) => line(n));
  const word = (n) => (n * 7919 + 1e5).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
  const goTest = (n) =>
    `=== RUN   Test${word(n)}\n    a_test.go:9: opened ${word(n)}\n--- PASS: Test${word(n)} (0.00s)\n`;
  const warning = (n) =>
    `warning: unused variable: \`${word(n)}\`\n  --> src/a.rs:${n}:9\n   |\n${n} |     let ${word(n)} = 1;\n   |         ^ help: prefix it\n\n`;
  const frames = range(
    9,
    (n) => `  File "app.py", line ${n}, in step${n}\n    step${n + 1}()\n`,
  ).join("");
  const pod = (n, state = "1/1     Running") =>
    `${word(n % 40)}-7d9f${n}-${word(n)}   ${state}   ${n % 3}   ${n % 50}d\n`;
  const result = (n, status = "PASSED") =>
    `{"name":"${word(n)}","status":"${status}","error":null},`;

  test.for([
    [
      "go test",
      goTest,
      "=== RUN   TestSum\n    a_test.go:12: got 3, want 4\n--- FAIL: TestSum (0.00s)\n",
      "got 3, want 4",
    ],
    [
      "rustc",
      warning,
      'error[E0308]: mismatched types\n  --> src/a.rs:7:18\n   |\n77 |     let n: u32 = "a";\n   |            ---   ^^^ expected `u32`, found `&str`\n\n',
      "found `&str`",
    ],
    [
      "Python",
      (n) => `INFO row ${n} loaded\n`,
      `Traceback (most recent call last):\n${frames}KeyError: 'tea'\n`,
      "in step8",
    ],
    [
      "a merge",
      (n) => `Auto-merging src/${word(n)}.ts\n`,
      "CONFLICT (content): Merge conflict in src/tea.ts\n",
      "in src/tea.ts",
    ],
    ["kubectl", pod, pod(7, "0/1     CrashLoopBackOff"), "CrashLoopBackOff"],
    [
      "a server",
      (n) => `10:${n % 60}:07 GET /${word(n)} 200 ${n % 90}ms\n`,
      "10:11:07 GET /tea 503 9ms\n",
      "/tea 503",
    ],
    [
      "a German log",
      (n) => `Datei ${word(n)} wurde kopiert\n`,
      "Zugriff auf tee verweigert\n",
      "verweigert",
    ],
    ["one line of JSON", result, result(1e6, "FAILED"), `"${word(1e6)}","status":"FAILED"`],
  ])("the reason is kept from the middle of %s", async ([, usual, unusual, reason]) => {
    const { run, folder } = openTools();
    const lines = range(2_000, (n) => usual(n));
    writeFileSync(join(folder, "log"), lines.toSpliced(1_111, 0, unusual).join(""));
    const answer = await run("cat log");
    expect(answer).toContain(reason);
    expect(tokens(answer)).toBeLessThanOrEqual(8_000);
  });

  test("one is found within a single long line", async () => {
    const numbers = "seq -s, 30000 | tr -d '\\n'";
    expect(await openTools().run(`${numbers}; printf ' FATAL: tea '; ${numbers}`)).toMatch(
      /^1: ….*30000 FATAL: tea 1,2/m,
    );
  });

  test("a later result numbers its lines as the saved file does, and repeats none", async () => {
    const { run, read, terminal } = openTools();
    const heard = new Promise((resolve) =>
      terminal.on("output", ({ text }) => text.endsWith("half") && resolve()),
    );
    const later = `echo ' a line'; ${steps(1, 9000)}; echo 'FAIL tea'; ${steps(1, 9000)}`;
    await run(`seq 70; printf half; ${untilFile("go")}; ${later}`, { background: true });
    await heard;
    await read({ id: "t1" });
    await run("touch go");
    const answer = await read({ id: "t1", untilExit: true });
    expect(answer).toMatch(/^ a line\ncompiling module 1\n.*\n9072: FAIL tea\n/s);
    expect(readFileSync(savedPath(answer), "utf8").split("\n")[9071]).toBe("FAIL tea");
  });
});

describe("the budget", () => {
  test.for([
    "seq 200000",
    "head -c 75000 /dev/urandom | base64",
    "head -c 75000 /dev/urandom | base64 | tr -d '\\n'",
    "head -c 15000 /dev/urandom | base64",
    "head -c 30000 /dev/urandom | od -tx1",
    "seq -f '第%g行：正在编译模块 😀' 9000",
  ])("%j takes at most 8,000 tokens, and its file comes last", async (command) => {
    const answer = await openTools().run(command);
    expect(tokens(answer)).toBeLessThanOrEqual(8_000);
    expect(tokens(answer)).toBeGreaterThan(3_000);
    expect(answer.isWellFormed()).toBe(true);
    const path = savedPath(answer);
    expect(answer.split(path)).toHaveLength(2);
    expect(readFileSync(path, "utf8").length).toBeGreaterThan(answer.length);
  });

  test("output within it is exact, even past what Result.output holds", async () => {
    const line = (n) => `${n} people think that there should be another answer to this question\n`;
    const text = Array.from({ length: 500 }, (_, n) => line(n)).join("");
    const { execute, folder } = openTools();
    writeFileSync(join(folder, "text"), text);
    let result;
    const answer = await execute({ command: "cat text" }, { onResult: (it) => (result = it) });
    expect(answer).toBe(`${text}[Exit code 0.]`);
    expect(result.output).toContain("characters omitted");
  });

  test("maxOutputChars replaces the default, and holds beside maxOutputTokens", async () => {
    expect(await openTools({ maxOutputChars: 100_000 }).run("seq 15000")).toMatch(
      /^[\d\n]+\[Exit code 0\.\]$/,
    );
    const both = openTools({ maxOutputChars: 1_000 }, { maxOutputTokens: 8_000 });
    expect((await both.run("seq 15000")).length).toBeLessThanOrEqual(1_000);
  });

  test("any output is exact, or fits, keeps both ends and numbers its lines truly", async () => {
    const { run, folder } = openTools({}, { maxOutputTokens: 500 });
    const line = fc.oneof(
      fc.lorem(),
      fc.uuid(),
      fc.lorem().map((words) => `error: ${words}`),
    );
    const stretch = fc.tuple(line, fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 90 })));
    const property = fc.asyncProperty(fc.array(stretch, { size: "large" }), async (stretches) => {
      const lines = ["first", ...stretches.flatMap(([it, count]) => Array(count).fill(it)), "last"];
      writeFileSync(join(folder, "log"), `${lines.join("\n")}\n`);
      const answer = await run("cat log");
      if (answer === `${lines.join("\n")}\n[Exit code 0.]`) return;
      expect(readFileSync(savedPath(answer), "utf8")).toBe(`${lines.join("\n")}\n`);
      expect(tokens(answer)).toBeLessThanOrEqual(500);
      expect(answer).toMatch(/^first\n.*\nlast\n\[Exit/s);
      for (const [, number, text] of answer.matchAll(/^(\d+): (.*)/gm)) {
        expect(lines[number - 1].slice(0, text.length)).toBe(text);
      }
    });
    await fc.assert(property, { seed: 18, numRuns: 30 });
  });

  test("what a wrapper takes out of a result does not come back from the saved file", async () => {
    const { terminal } = open();
    const hide = (result) => ({ ...result, output: result.output.replaceAll("s3cret", "") });
    const [run] = terminalTools({
      ...terminal,
      run: (...args) => terminal.run(...args).then(hide),
    });
    const command = `${steps(1, 9000)}; echo error: s3cret; ${steps(1, 9000)}`;
    expect(await run.execute({ command })).not.toContain("s3cret");
  });

  test("a saved file that has gone costs only the middle", async () => {
    const onResult = ({ outputFile }) => rmSync(outputFile);
    expect(await openTools().execute({ command: "seq 200000" }, { onResult })).toMatch(
      /^1\n.*\n200000\n\[Exit code 0/s,
    );
  });
});

describe("binary data", () => {
  const NOTE = "[Binary data, not shown. Look at it with file, xxd or strings.]\n";

  test.for(["cat /bin/ls", "seq 5000 | gzip | cat", "head -c 100000 /dev/zero"])(
    "%j is one line",
    async (command) => {
      expect(await openTools().run(command)).toBe(`${NOTE}[Exit code 0.]`);
    },
  );

  test("the text around it stays", async () => {
    expect(await openTools().run("echo before; seq 5000 | gzip | cat; echo; echo after")).toBe(
      `before\n${NOTE}after\n[Exit code 0.]`,
    );
  });

  test.for([
    [
      "names with NULs between",
      "printf '%s\\0' a b c d e f g h i j k l m n o p",
      "abcdefghijklmnop",
    ],
    ["an old encoding", `printf 'id ${"\\357\\360\\350".repeat(9)} 7'`, /^id \ufffd+ 7/],
  ])("%s is text", async ([, command, text]) => {
    expect(await openTools().run(command)).toMatch(text);
  });
});

describe("the background", () => {
  test("a command that moves there says which of its changes are lost", async () => {
    const { run, read } = openTools({ idleSilenceMs: 50 });
    const patient = { timeoutMs: 60_000 };
    await run("mkdir src", patient);
    expect(await run(`cd src && export A=1 && ${untilFile("go")}`)).toContain(
      "will not carry over",
    );
    expect(await run(`for n in 1; do ${untilFile("src/go")}; done`)).not.toContain("carry");
    await run("touch src/go", patient);
    expect(await read({ id: "t2", untilExit: true })).toContain(
      "Exit code 0. It ended in the background, so what it changed (the directory, $A) did not",
    );
    expect(await read({ id: "t3", untilExit: true })).not.toContain("carry");
  });

  test("a crash is told once, with the next answer that is read", async () => {
    const { terminal, folder, run, execute } = openTools();
    const ended = new Promise((resolve) => terminal.on("exit", resolve));
    await run(`${untilFile("go")}; exit 7`, { timeoutMs: 50 });
    writeFileSync(join(folder, "go"), "");
    await ended;
    expect(await execute({ command: "true" }, { signal: AbortSignal.abort() })).not.toContain("t1");
    // Tools that are made anew for each call know of it too.
    const [anew] = terminalTools({ ...terminal });
    expect(await anew.execute({ command: "true" })).toContain("Command t1 has ended with code 7");
    expect(await run("true")).not.toContain("t1");
  });

  test("an end that its own result tells of is no news", async () => {
    const { run, read, kill } = openTools();
    await run("sleep 0.5; exit 7", { timeoutMs: 50 });
    expect(await read({ id: "t1", untilExit: true })).toBe("[No new output. Exit code 7.]");
    await run("sleep 100", { timeoutMs: 50 });
    expect(await kill({ id: "t2" })).toBe("[No new output. Command t2 was killed.]");
    expect(await run("true")).toBe("[No new output. Exit code 0.]");
  });

  test("the end of an & job is told too", async () => {
    const { run } = openTools();
    await run(`(${untilFile("go")}; exit 1) &`);
    await expect
      .poll(() => run("touch go"), { timeout: 30_000, interval: 300 })
      .toContain("The processes that t1 left running have ended");
    expect(await run("true")).not.toContain("t1");
  });
});

test("a REPL's hint comes once", async () => {
  const { run, send, folder } = openTools();
  expect(await run(`HOME=${folder} '${process.execPath}'`)).toContain("send_to_terminal");
  expect(await send({ id: "t1", input: "6*7\n", ...PATIENT })).toMatch(
    /42\n> \n\[Command t1 is waiting for input\.\]$/,
  );
});

test("a word changed in vim is one row, and the whole screen can be had again", async ({
  skip,
}) => {
  skip(!isInstalled("vim"), "vim is not installed");
  const { run, send, read } = openTools();
  expect(await run(`${steps(1, 99)} > a; vim -u NONE -i NONE a`)).toContain("module 49\n");
  const changed = await send({ id: "t1", input: "4jcwtea", keys: ["escape"], ...PATIENT });
  expect(changed).toMatch(/^\[Only these rows.*\n5: tea module 5\n/);
  expect(tokens(changed)).toBeLessThan(60);
  expect(await read({ id: "t1" })).toMatch(/module 4\ntea module 5\n.*module 49\n/s);
});

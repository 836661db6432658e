import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { isInstalled, node, onLinux, open, SETUPS, scratchFolder } from "./support/terminal.js";

const PATIENT = { waitMs: 60_000 };
const GIT =
  "git init -q . && git -c user.name=test -c user.email=test@example.com commit -q --allow-empty";

describe.for(SETUPS)("%s", ([, options]) => {
  test("a question comes back as inputNeeded, and send answers it", async () => {
    const { terminal } = open(options);
    const asked = await terminal.run("printf 'Continue? [y/N] '; read answer; echo got $answer");
    expect(asked).toMatchObject({ reason: "inputNeeded", output: "Continue? [y/N] " });
    expect(asked.hint).toContain("send_to_terminal");
    expect(await terminal.send(asked.id, "y\n", PATIENT)).toMatchObject({
      exitCode: 0,
      output: expect.stringContaining("got y\n"),
    });
  });

  test("a password appears in no result or event, even if the program prints it", async () => {
    const { terminal } = open(options);
    const seen = [];
    terminal.on("output", (event) => seen.push(event));
    const asked = await terminal.run(`bash -c 'read -s -p "Password: " p; echo; echo "\${#p} $p"'`);
    expect(asked).toMatchObject({ reason: "inputNeeded", secret: true });
    const answered = await terminal.send(asked.id, "hunter2\n", PATIENT);
    expect(answered.output).toContain("7 [hidden]");
    expect(JSON.stringify([seen, answered])).not.toContain("hunter2");
  });

  test.for(["python3", "node"])(
    "%s waits for input, and Ctrl-D ends it",
    async (program, { skip }) => {
      skip(!isInstalled(program), `${program} is not installed`);
      const { terminal, folder } = open(options);
      const { id, reason } = await terminal.run(`HOME=${folder} ${program}`);
      expect(reason).toBe("inputNeeded");
      expect(await terminal.send(id, "6*7\n", PATIENT)).toMatchObject({
        reason: "inputNeeded",
        output: expect.stringContaining("42"),
      });
      expect(await terminal.send(id, "\x04", PATIENT)).toMatchObject({ exitCode: 0 });
    },
  );

  test("lines that the program does not read never run, and no later command reads them", async () => {
    const { terminal, folder } = open(options);
    const { id } = await terminal.run("printf '> '; read one");
    await terminal.send(id, "a\ntouch ran\ntouch ran\n", PATIENT);
    expect((await terminal.run("printf '> '; read two")).reason).toBe("inputNeeded");
    expect(existsSync(join(folder, "ran"))).toBe(false);
  });

  test("Ctrl-C interrupts a command", async () => {
    const { terminal } = open(options);
    const { id } = await terminal.run("sleep 100", { idleSilenceMs: 1_000 });
    expect(await terminal.send(id, "\x03", PATIENT)).toMatchObject({ exitCode: 130 });
  });
});

test.runIf(onLinux)("a bare cat waits for input, which is said once for each screen", async () => {
  const { terminal } = open();
  const { id, reason } = await terminal.run("cat");
  expect(reason).toBe("inputNeeded");
  expect((await terminal.read(id, { waitMs: 700 })).reason).not.toBe("inputNeeded");
  expect(await terminal.send(id, "\x04", PATIENT)).toMatchObject({ exitCode: 0 });
});

test.runIf(onLinux).for(['echo "Continue? [y/N]"; sleep 1', "sleep 1 | cat"])(
  "%j is no question",
  async (command) => {
    expect((await open().terminal.run(command)).reason).toBe("exit");
  },
);

test("git's editor waits for input, and can be quit", async ({ skip }) => {
  skip(!isInstalled("vi"), "vi is not installed");
  const { terminal, output } = open({ env: { GIT_EDITOR: "vi", HOME: scratchFolder() } });
  const editing = await terminal.run(GIT);
  expect(editing).toMatchObject({
    reason: "inputNeeded",
    output: expect.stringContaining("commit message"),
  });
  expect(await terminal.send(editing.id, "iFirst\x1b:wq\n", PATIENT)).toMatchObject({
    exitCode: 0,
  });
  expect(await output("git log --format=%s")).toBe("First\n");
});

test("text and Enter in one call submit, in a program that takes a burst for a paste", async () => {
  const { terminal } = open();
  const { id } = await terminal.run(
    node(`let text = "", lastAt = 0;
      process.stdin.setRawMode(true).on("data", (keys) => {
        if (keys == "\\r" && Date.now() - lastAt > 120) console.log("sent", text), process.exit();
        text += keys; lastAt = Date.now(); process.stdout.write(keys);
      });
      process.stdout.write("> ");`),
  );
  expect(await terminal.send(id, "fix the test\n", PATIENT)).toMatchObject({
    exitCode: 0,
    output: expect.stringContaining("sent fix the test\n"),
  });
});

test("no pager blocks git log or man", async () => {
  const { terminal } = open();
  expect(await terminal.run(`${GIT} -m "$(seq 500)" && git -c core.pager=less log`)).toMatchObject({
    exitCode: 0,
  });
  expect((await terminal.run("man ls")).status).toBe("exited");
});

import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isInstalled, open, SETUPS, SHELLS, scratchFolder } from "./support/terminal.js";

describe.for(SHELLS)("%s", ([, options]) => {
  test.for([
    ["printf 'no newline'", "no newline", 0],
    ["true", "", 0],
    ["", "", 0],
    ["# a comment", "", 0],
    ["echo out; echo err >&2; (exit 7)", "out\nerr\n", 7],
    ["echo 'wow!' \"a!b\"", "wow! a!b\n", 0],
    ["for n in 1 2\ndo\n\techo $n\ndone", "1\n2\n", 0],
    ["set -e; false; echo unreached", "", 1],
    ["set -u; PS1='fancy> '; echo fine", "fine\n", 0],
    ["exec echo replaced", "replaced\n", 0],
    ["exec >/dev/null", "", 0],
    ["PATH=/nowhere; echo lost", "lost\n", 0],
    ["printf '\\0D9\\0\\0X9\\0'; echo after", "D9X9after\n", 0],
    ["sh -c 'kill -TERM $$'", expect.any(String), 143],
    ["kill -KILL $$", expect.any(String), 137],
    ['echo "unclosed', expect.stringMatching(/unexpected|unterminated/i), 2],
    ["no-such-program", expect.stringContaining("not found"), 127],
  ])("%j ends as it should, and the next command works", async ([command, output, exitCode]) => {
    const { terminal } = open(options);
    expect(await terminal.run(command)).toMatchObject({
      status: "exited",
      reason: "exit",
      output,
      exitCode,
    });
    expect(await terminal.run("echo ok")).toMatchObject({ output: "ok\n", exitCode: 0 });
  });

  test("a heredoc of 100 KB with tabs, ! and long lines gives exactly those bytes", async () => {
    const { terminal, folder } = open(options);
    const text = `\tindented!! $HOME \\ 'é'\n${"x".repeat(10_000)}\n`.repeat(10);
    await terminal.run(`cat > file <<'END'\n${text}END`);
    expect(readFileSync(join(folder, "file"), "utf8")).toBe(text);
  });

  test("any text reaches the shell byte for byte", async () => {
    const { terminal, folder } = open(options);
    const characters = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: "binary-ascii" }));
    const property = fc.asyncProperty(characters, async (any) => {
      const text = any.replaceAll("\0", "");
      await terminal.run(`printf %s '${text.replaceAll("'", "'\\''")}' > file`);
      expect(readFileSync(join(folder, "file"), "utf8")).toBe(text);
    });
    await fc.assert(property, { seed: 6, numRuns: 30 });
  });
});

describe.for(SETUPS)("%s", ([, options]) => {
  test.for([
    ["true", 0],
    ["exit 3", 3],
    ["set -e; false", 1],
    ["leave() { exit 3; }; leave", 3],
    ["{ exit 3; } >/dev/null 2>&1", 3],
  ])("directory and exports outlive %j", async ([ending, exitCode]) => {
    const { terminal, folder, output } = open(options);
    const command = `mkdir 'a b' && cd 'a b'; export TEA="it's\nhot"; ${ending}`;
    expect(await terminal.run(command)).toMatchObject({ exitCode });
    expect(await output("pwd; printenv TEA")).toBe(`${folder}/a b\nit's\nhot\n`);
  });

  test("after a shell that was killed or replaced, the state is as it was before", async () => {
    const { terminal, output } = open(options);
    await terminal.run("export TEA=green");
    for (const ending of ["kill -KILL $$", "exec true"]) {
      await terminal.run(`export TEA=black; ${ending}`);
      expect(await output("echo $TEA")).toBe("green\n");
    }
  });

  test("a command that moved to the background passes the state on, and never changes it", async () => {
    const { terminal, folder, output } = open(options);
    await terminal.run("export TEA=green");
    const { id } = await terminal.run("cd /; export TEA=black; read line", { idleSilenceMs: 50 });
    expect(await output("echo $PWD $TEA")).toBe(`${folder} green\n`);
    expect(await terminal.send(id, "\n", { waitMs: 60_000 })).toMatchObject({ exitCode: 0 });
    expect(await output("echo $PWD $TEA")).toBe(`${folder} green\n`);
  });

  test("commands that start at once, right after another, all get its state", async () => {
    const { terminal, output } = open(options);
    for (let round = 0; round < 3; round++) {
      await terminal.run(`export TEA=${round} BULK=$(seq 9000)`);
      const outputs = await Promise.all([1, 2, 3].map(() => output("echo $TEA")));
      expect(outputs).toEqual(Array(3).fill(`${round}\n`));
    }
  });

  test("commands that run at once never mix their output", async () => {
    const { output } = open(options);
    const names = [..."abcdef"];
    const outputs = await Promise.all(names.map((name) => output(`yes ${name} | head -n 2000`)));
    expect(outputs).toEqual(names.map((name) => `${name}\n`.repeat(2000)));
  });

  test("an & job returns at once, and its output stays with its own command", async () => {
    const { terminal, output } = open(options);
    const job = await terminal.run(
      "(until [ -e go ]; do sleep 0.05; done; echo late; touch done) &",
    );
    expect(job).toMatchObject({ status: "exited", exitCode: 0 });
    expect(await output("touch go; until [ -e done ]; do sleep 0.05; done; echo next")).toBe(
      "next\n",
    );
    expect((await terminal.read(job.id, { until: "late" })).output).toBe("late\n");
  });
});

test("functions and an activated virtualenv carry over to a new shell", async ({ skip }) => {
  skip(!isInstalled("python3"), "python3 is not installed");
  const { terminal, folder, output } = open();
  await terminal.run(
    'python3 -m venv --without-pip env && . env/bin/activate; greet() { echo "hi $1"; }',
  );
  await terminal.run("sleep 100", { idleSilenceMs: 50 });
  expect(await output("greet you; command -v python; deactivate; echo ${VIRTUAL_ENV-off}")).toBe(
    `hi you\n${folder}/env/bin/python\noff\n`,
  );
});

test("shopt settings carry over to a new shell", async () => {
  const { terminal, output } = open();
  await terminal.run("shopt -s extglob\nshopt -u sourcepath; IFS=x; one() { echo /@(etc); }; exit");
  expect(await output("one; shopt -p extglob sourcepath")).toBe(
    "/etc\nshopt -s extglob\nshopt -u sourcepath\n",
  );
});

test("the user's login shell and rc files have no effect", async () => {
  const home = scratchFolder();
  for (const file of [".bashrc", ".bash_profile", ".profile"]) {
    writeFileSync(join(home, file), "PS1='fancy> '; echo from-rc; exec cat\n");
  }
  const { output } = open({ env: { HOME: home, SHELL: "/bin/false", SSH_CLIENT: "a 1 2" } });
  expect(await output("echo ${BASH_VERSION:+bash}")).toBe("bash\n");
});

test("BusyBox's sh works", async ({ skip }) => {
  skip(!isInstalled("busybox"), "busybox is not installed");
  const shell = join(scratchFolder(), "sh");
  symlinkSync(execSync("command -v busybox", { encoding: "utf8" }).trim(), shell);
  const { terminal, output } = open({ shell });
  expect(await terminal.run("cd /; export TEA=green; exit 3")).toMatchObject({ exitCode: 3 });
  expect(await output("echo $PWD $TEA")).toBe("/ green\n");
});

test("variables can be withheld one by one, or all at once", async () => {
  const command = "echo ${HOME-none} ${TEA-none}";
  expect(await open({ env: { HOME: undefined, TEA: "green" } }).output(command)).toBe(
    "none green\n",
  );
  expect(await open({ inheritEnv: false }).output(command)).toBe("none none\n");
});

test("a command never runs in the parent of a directory that is gone", async () => {
  const { terminal, folder } = open();
  mkdirSync(join(folder, "gone"));
  await terminal.run("cd gone; rmdir ../gone; exit");
  const { output, hint } = await terminal.run("pwd");
  expect(output).not.toContain(folder);
  expect(hint).toContain("no longer exists");
});

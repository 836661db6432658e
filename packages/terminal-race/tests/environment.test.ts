import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { isAlive, open, scratchFolder } from "./support/terminal.js";

test("with no locale, names show as they are, and a locale that is set stays", async () => {
  expect(await open({ inheritEnv: false }).output("touch 报告.txt; ls")).toBe("报告.txt\n");
  expect(await open({ inheritEnv: false, env: { LANG: "C" } }).output("echo $LANG")).toBe("C\n");
});

/** A terminal for a user who has a program `brew-tea`, and these start-up files. */
function openAtHome(files, { env = {}, ...options } = {}) {
  const home = scratchFolder();
  mkdirSync(join(home, "tools"));
  writeFileSync(join(home, "tools/brew-tea"), "#!/bin/sh\necho brewed\n", { mode: 0o755 });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, name), text);
  const opened = open({
    inheritEnv: false,
    env: { HOME: home, SHELL: "bash", ...env },
    ...options,
  });
  return { ...opened, home };
}
const PATIENT = { timeout: 30_000 };
const ADD_TOOLS = 'export PATH="$HOME/tools:$PATH"\n';

test("without loginEnv, a program that is not found gets a hint", async () => {
  expect(await openAtHome({ ".bashrc": ADD_TOOLS }).terminal.run("brew-tea")).toMatchObject({
    exitCode: 127,
    hint: expect.stringContaining("--login-env"),
  });
});

test.for([
  [".bashrc", "bash", `[[ $- == *i* ]] || return\n${ADD_TOOLS}`],
  [".bash_profile", "bash", ADD_TOOLS],
  [".profile", "sh", ADD_TOOLS],
])("loginEnv takes PATH from %s under %s, and none of its noise", async ([file, SHELL, text]) => {
  const noisy = `echo welcome; read -r answer; cd /; sleep 300 &\n${text}`;
  const { terminal, folder } = openAtHome({ [file]: noisy }, { loginEnv: true, env: { SHELL } });
  const result = await terminal.run("brew-tea; pwd; exit 127");
  expect(result.output).toBe(`brewed\n${folder}\n`);
  expect(result.hint).toBeUndefined();
  expect((await terminal.run("brew-tea")).output).toBe("brewed\n");
});

test("an rc file's values arrive whole, but bring back no withheld variable and no pager", async () => {
  const { output } = openAtHome(
    { ".bashrc": "export KEY=secret PAGER=less TEA=black NOTE=$'it\\'s\\né \"$x\"'\n" },
    { loginEnv: true, env: { KEY: undefined, TEA: "green" } },
  );
  expect(await output('echo "${KEY-none} $PAGER $TEA $NOTE"')).toBe(
    'none cat green it\'s\né "$x"\n',
  );
});

test.for([
  ["never ends", "echo $$ > ~/pid; sleep 300", "it took over 10 s"],
  ["ends the shell", "echo $$ > ~/pid; exit 3", "it ended with code 3"],
])("after an rc file that %s, the command runs, and says so once", async ([, rc, why]) => {
  const { terminal, home } = openAtHome({ ".bashrc": rc }, { loginEnv: true });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const running = terminal.run("echo ran");
  await expect.poll(() => readFileSync(join(home, "pid"), "utf8"), PATIENT).toMatch(/\n/);
  if (rc.includes("sleep")) vi.advanceTimersByTime(10_000);
  expect(await running).toMatchObject({
    output: "ran\n",
    hint: expect.stringContaining(why),
  });
  expect((await terminal.run("true")).hint).toBeUndefined();
  const pid = Number(readFileSync(join(home, "pid"), "utf8"));
  await expect.poll(() => isAlive(pid), PATIENT).toBe(false);
});

test("a slow rc file holds up no call past its timeout, nor close", async () => {
  const { terminal } = openAtHome({ ".bashrc": "sleep 300" }, { loginEnv: true, timeoutMs: 100 });
  const { id, reason } = await terminal.run("true");
  expect(reason).toBe("timeout");
  expect((await terminal.kill(id)).reason).toBe("killed");
});

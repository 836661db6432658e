import { execSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { isInstalled, onLinux, open, SETUPS, SHELLS } from "./support/terminal.js";

const python = (script: string) => `python3 -c '${script}'`;
/** Descriptors that whatever runs the tests has left open in every child. They are not ours to use. */
const hostsOwn = () => execSync("ls /dev/fd", { encoding: "utf8" }).match(/\d+/g).map(Number);

describe.for(SETUPS)("%s", ([, options]) => {
  test("no mode that a command sets reaches the next", async () => {
    const { output } = open(options);
    const modes = await output("stty -a");
    const changes = ["raw", "-echo", "-isig", "intr undef", "tostop", "-onlcr", "-ixon", "rows 5"];
    for (const change of changes) {
      await output(`stty ${change}`);
      expect([change, await output("stty -a")]).toEqual([change, modes]);
    }
    await output("echo 'stty intr undef' > change");
    await output("sh change; sleep 0.1");
    expect(await output("stty -a")).toBe(modes);
  });

  test.for([
    ["stops its output", python("import termios; termios.tcflow(1, termios.TCOOFF)")],
    ["locks it", python("import fcntl, termios; fcntl.ioctl(1, termios.TIOCEXCL)")],
    ["takes it over and dies", "bash --norc -ic 'kill -KILL $$'"],
    ["stays on the full screen", "printf '\\033[?1049h\\033[5;9r\\033(0'"],
  ])("after a program that %s, the terminal still takes input", async ([, command], { skip }) => {
    skip(!isInstalled("python3"), "python3 is not installed");
    const { terminal } = open(options);
    await terminal.run(command);
    const { id, output } = await terminal.run("printf 'Name: '; head -n 1");
    expect(output).toBe("Name: ");
    expect(await terminal.send(id, "tea\n", { waitMs: 60_000 })).toMatchObject({
      exitCode: 0,
      output: "tea\ntea\n",
    });
  });
});

describe.for(SHELLS)("%s", ([, options]) => {
  test("a terminal left non-blocking loses no output, in that command or the next", async ({
    skip,
  }) => {
    skip(!isInstalled("python3"), "python3 is not installed");
    const { terminal } = open(options);
    const whole = { exitCode: 0, output: expect.stringMatching(/\n300000\n$/) };
    const unblock = (fds) => python(`import os; [os.set_blocking(fd, False) for fd in ${fds}]`);
    expect(await terminal.run(`${unblock("[0]")}; seq 300000`)).toMatchObject(whole);
    await terminal.run(unblock("[0, 1, 2]"));
    expect(await terminal.run("seq 300000")).toMatchObject(whole);
  });

  test("no write to a descriptor of the shell's passes for the command's end", async () => {
    const { terminal, output } = open(options);
    const forge = `for fd in $(seq 3 255); do
      case " ${hostsOwn().join(" ")} " in *" $fd "*) continue; esac
      eval "printf '\\0D0\\0\\0X0\\0' >&$fd"
    done >/dev/null 2>&1`;
    await terminal.run(`cat > forge <<'END'\n${forge}\nEND`);
    for (const writer of ["bash forge", "(. ./forge)"]) {
      expect(await terminal.run(`${writer}; sleep 0.2; (exit 9)`)).toMatchObject({ exitCode: 9 });
    }
    expect(await output("echo ok")).toBe("ok\n");
  });

  test.runIf(onLinux)("a program inherits no descriptor of the shell's", async () => {
    const listing = await open(options).output("ls -l /proc/self/fd");
    const sockets = Array.from(listing.matchAll(/(\d+) -> '?socket/g), ([, fd]) => Number(fd));
    expect(listing).toContain("0 -> /dev/pts/");
    expect(sockets.filter((fd) => !hostsOwn().includes(fd))).toEqual([]);
  });
});

test.for([
  [`trap 'echo "+ $BASH_COMMAND"' DEBUG; true`, "+ true\n", 0],
  [`set -T; trap 'echo "+ $BASH_COMMAND"' DEBUG; exit 4`, "+ exit 4\n", 4],
  [`trap 'echo "+ $BASH_COMMAND"' DEBUG; leave() { exit 4; }; leave`, "+ leave\n", 4],
  ["trap 'read -t 0.1 line' DEBUG; echo stepped", "stepped\n", 0],
  ["shopt -s extdebug; trap false DEBUG; echo skipped", "", 0],
  ["trap 'echo failed' ERR; false", "failed\n", 1],
  ["set -E; trap 'echo failed' ERR; (exit 3)", "failed\n", 3],
  ["trap 'echo back' RETURN; . /dev/null", "back\n", 0],
  ["trap 'echo child' CHLD; true", "", 0],
  ["trap 'echo bye' EXIT; echo hi", "hi\nbye\n", 0],
  ["trap 'echo bye; echo now >&2' EXIT; exit 5", "bye\nnow\n", 5],
  ["set -e; trap 'echo bye' EXIT; false", "bye\n", 1],
  ["trap '' INT TERM; trap - EXIT", "", 0],
  ["set -x; true", expect.stringMatching(/^\++ true\n$/), 0],
  ["set -x; exit 2", expect.stringMatching(/^\++ exit 2\n$/), 2],
  ["BASH_XTRACEFD=1; set -x; true", expect.stringMatching(/^\++ true\n$/), 0],
  ["set -v; true", "", 0],
  ["set -v; exit 2", expect.stringMatching(/^\n?$/), 2],
  ["set -n; echo never", "", 0],
  ["set -t; echo once", "once\n", 0],
  ["set -r; (exit 6)", "", 6],
  ["set -aCfkmu -o pipefail -o posix; (exit 6)", "", 6],
  ["set -e; false && true", "", 1],
  ["shopt -s failglob nullglob extglob nocasematch; IFS=0123456789; (exit 12)", "", 12],
  ["readonly IFS TMOUT; (exit 6)", "", 6],
  ['for n in {10..17}; do eval "exec $n>>f; echo $n >&$n"; done; wc -l <f | xargs', "8\n", 0],
  ["enable -n printf; (exit 6)", "", 6],
  ["alias builtin=false eval=false read=false; exec 10>ten 219>high; (exit 6)", "", 6],
])("%j spoils neither its result nor the next", async ([command, output, exitCode]) => {
  const { terminal } = open({ idleSilenceMs: 20_000 });
  expect(await terminal.run(command)).toMatchObject({ reason: "exit", output, exitCode });
  expect(await terminal.run("echo ok; (exit 7)")).toMatchObject({ output: "ok\n", exitCode: 7 });
});

test.for([
  ["set -n; echo never", "", 0],
  ["set -v; exit 2", "", 2],
  ["set -x; exit 2", "+ exit 2\n", 2],
  ["trap 'echo bye; echo now >&2' EXIT; exit 5", "bye\nnow\n", 5],
  ["set -aCfu; (exit 6)", "", 6],
  ["trap 'echo bye' EXIT; echo hi", "hi\nbye\n", 0],
])("in sh, %j spoils neither", async ([command, output, exitCode]) => {
  const { terminal } = open({ shell: "sh", idleSilenceMs: 20_000 });
  expect(await terminal.run(command)).toMatchObject({ reason: "exit", output, exitCode });
  expect(await terminal.run("echo ok")).toMatchObject({ output: "ok\n", exitCode: 0 });
});

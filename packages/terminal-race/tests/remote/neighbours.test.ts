import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { farCommand, hostCommand } from "../support/terminal.js";

test.runIf(farCommand[0] === "bwrap")(
  "kill spares another sandbox's terminal of the same name",
  () => {
    const host = hostCommand(`
    const command = ${JSON.stringify(farCommand)};
    const [one, other] = [0, 1].map(() => connectTerminal({ command, useProc: false }));
    for (const it of [one, other]) console.log((await it.run("tty; printf '> '; read a")).output);
    await one.kill("t1");
    console.log((await other.read("t1", { waitMs: 200 })).status);
    await Promise.all([one.close(), other.close()]);`);
    // With pids of its own, so that a failure can harm nothing else.
    const apart = ["--dev-bind", "/", "/", "--unshare-pid", "--proc", "/proc"];
    expect(String(execFileSync("bwrap", [...apart, ...host]))).toBe(
      "/dev/pts/0\n> \n/dev/pts/0\n> \nrunning\n",
    );
  },
);

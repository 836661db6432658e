import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { dirname } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  ALL_SETUPS,
  hostCommand,
  isAlive,
  isInstalled,
  makeTerminal,
  onLinux,
  open,
  pidsIn,
} from "./support/terminal.js";

const sleeper = (prefix = "") => `sh -c '${prefix}echo pid $$; exec sleep 300'`;
const DESCENDANTS = [
  sleeper('trap "" INT TERM HUP; '),
  `(${sleeper()} &)`,
  `nohup ${sleeper()} | cat`,
  `env -i ${sleeper()}`,
  ...(isInstalled("setsid") ? [`(setsid ${sleeper()} &)`] : []),
];
const PROCESS_TREE = `sleep 0.2; { ${DESCENDANTS.join(" & ")} & sleep 300; } 2>/dev/null`;
const ALL_STARTED = new RegExp(`(pid \\d+\n[^p]*){${DESCENDANTS.length}}`);

async function startTree(terminal) {
  const { id } = await terminal.run(PROCESS_TREE, { idleSilenceMs: 20 });
  const pids = pidsIn((await terminal.read(id, { until: ALL_STARTED })).output);
  expect(pids.filter(isAlive)).toHaveLength(DESCENDANTS.length);
  return { id, pids };
}

/** A program that uses the package. */
function startHost(script: string) {
  const [program, ...args] = hostCommand(script);
  const host = spawn(program, args, {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void host.kill("SIGKILL"));
  return host;
}

describe.for(ALL_SETUPS)("%s", ([, options]) => {
  test("kill reaches every kind of descendant, and no other command's", async () => {
    const { terminal } = open(options);
    const [doomed, spared] = await Promise.all([startTree(terminal), startTree(terminal)]);
    expect(await terminal.kill(doomed.id)).toMatchObject({ status: "exited", reason: "killed" });
    expect(doomed.pids.filter(isAlive)).toEqual([]);
    expect(spared.pids.filter(isAlive)).toEqual(spared.pids);
    await terminal.close();
    expect(spared.pids.filter(isAlive)).toEqual([]);
  });

  test("the host's death leaves no process and no file", async () => {
    const host = startHost(`
      const terminal = ${makeTerminal(options)};
      const { outputFile } = await terminal.run("seq 100000");
      const { id } = await terminal.run(${JSON.stringify(PROCESS_TREE)}, { idleSilenceMs: 20 });
      console.log(outputFile + "\\n" + (await terminal.read(id, { until: ${ALL_STARTED} })).output);
      setInterval(() => {}, 1000);`);
    const printed = String(await once(host.stdout, "data"));
    const pids = pidsIn(printed);
    const files = () => [dirname(printed.split("\n")[0])].filter(existsSync);
    expect(pids.filter(isAlive)).toHaveLength(DESCENDANTS.length);
    expect(files()).toHaveLength(1);
    host.kill("SIGKILL");
    await expect.poll(() => [...pids.filter(isAlive), ...files()], { timeout: 30_000 }).toEqual([]);
  });
});

test("kill asks with SIGINT and SIGTERM before it insists", async () => {
  const { terminal } = open();
  const { id } = await terminal.run(
    `sh -c 'trap "echo int" INT; trap "echo term" TERM; sleep 0.3; echo ready; while :; do sleep 0.1; done'`,
    { idleSilenceMs: 20 },
  );
  await terminal.read(id, { until: "ready" });
  expect((await terminal.kill(id)).output).toMatch(/int\n.*term\n/s);
});

test("disposal ends & jobs, and spares a process of the host's own", async () => {
  const bystander = spawn("sleep", ["300"]);
  onTestFinished(() => void bystander.kill());
  const { terminal, output } = open();
  const pids = pidsIn(await output("sleep 300 & echo pid $!"));
  await terminal[Symbol.asyncDispose]();
  expect([...pids, bystander.pid].map(isAlive)).toEqual([false, true]);
  await expect(terminal.run("true")).rejects.toMatchObject({ code: "TERMINAL_CLOSED" });
});

test("an idle terminal does not hold Node open", async () => {
  const host = startHost(`console.log((await ${makeTerminal()}.run("echo hi")).output)`);
  const [printed, [code]] = await Promise.all([text(host.stdout), once(host, "exit")]);
  expect([printed.trim(), code]).toEqual(["hi", 0]);
});

test.runIf(onLinux)("many short commands lose nothing and leak no descriptor", async () => {
  const descriptors = () => readdirSync("/proc/self/fd").length;
  const runMany = async (count) => {
    const { terminal } = open();
    for (let n = 0; n < count; n++) {
      const ending = n % 5 ? `(exit ${n})` : `exit ${n}`;
      expect(await terminal.run(`printf 'line %s\\nend' ${n}; ${ending}`)).toMatchObject({
        output: `line ${n}\nend`,
        exitCode: n,
      });
    }
    await terminal.close();
  };
  await runMany(2);
  const before = descriptors();
  await runMany(200);
  await expect.poll(descriptors).toBeLessThanOrEqual(before);
});

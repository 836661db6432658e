// Runs the package's tests on each far side. Usage: tsx tests/remote/run.ts [ssh | bubblewrap] [vitest's arguments]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { bubblewrap, ssh } from "./far-sides.js";

const FAR_SIDES = { ssh, bubblewrap };
const words = process.argv.slice(2);
const named = words.filter((word) => word in FAR_SIDES);

for (const [name, start] of Object.entries(FAR_SIDES)) {
  if (named.length > 0 && !named.includes(name)) continue;
  console.log(`The terminal's tests, through ${name}`);
  const { command, stop } = await start();
  try {
    // Those tests weigh the work of this process, which does none of it here.
    const args = [
      "run",
      "--exclude=**/stalls.test.ts",
      ...words.filter((it) => !named.includes(it)),
    ];
    const vitest = spawn("vitest", args, {
      env: { ...process.env, TERMINAL_TESTS_VIA: JSON.stringify(command) },
      stdio: "inherit",
    });
    const [code] = await once(vitest, "exit");
    if (code !== 0) process.exitCode = 1;
  } finally {
    stop();
  }
}

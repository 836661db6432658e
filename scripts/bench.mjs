// `npm run bench -- [DATA_FOLDER]` runs every package's benchmarks and prints one Markdown page.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";
import { join, resolve } from "node:path";
import { setUp } from "./set-up.mjs";
import { projects, root } from "./workspace.mjs";

const [given] = process.argv.slice(2);
const data = given ? [resolve(process.env.INIT_CWD ?? ".", given)] : [];
if (data[0] && !statSync(data[0], { throwIfNoEntry: false })?.isDirectory()) {
  console.error(`${data[0]} is not a folder. Usage: npm run bench -- [DATA_FOLDER]`);
  process.exit(2);
}

setUp();
const hardware = `${availableParallelism()} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`Node ${process.versions.node} on ${process.platform} ${process.arch}, ${hardware}`);

// One at a time, so that no benchmark takes a core from another.
for (const { name, folder, scripts } of projects) {
  if (!scripts?.bench) continue;
  console.log(`\n## ${name}\n`);
  const { status } = spawnSync("npm", ["run", "--silent", "bench", "--", ...data], {
    cwd: join(root, folder),
    stdio: "inherit",
  });
  if (status !== 0) {
    console.error(`The benchmarks of ${name} failed.`);
    process.exitCode = 1;
  }
}

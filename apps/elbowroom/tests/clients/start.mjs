// `npm run test:clients -- [NAME…]` installs real coding agents and runs them under `elbowroom run`,
// in a network namespace that has only loopback.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { setUp } from "../../../../scripts/set-up.mjs";
import { root } from "../../../../scripts/workspace.mjs";
import { AGENTS_FOLDER, install } from "./install.mjs";
import versions from "./versions.json" with { type: "json" };

const node = Number.parseInt(process.versions.node, 10);
const asked = process.argv.slice(2);
for (const name of asked) {
  if (!versions[name]) fail(`${name} is not one of ${Object.keys(versions).join(", ")}.`);
  if (versions[name].node > node) fail(`${name} needs Node ${versions[name].node}.`);
}
const names = asked.length > 0 ? asked : Object.keys(versions).filter(runsHere);

const env = { PATH: `${process.env.PATH}:/usr/sbin:/sbin`, AGENTS: names.join(), AGENTS_FOLDER };
if (isolated(["true"]) !== 0) fail("This needs Linux, `ip`, and `unshare --map-root-user --net`.");
setUp();
for (const name of names) install(name, isolated);
const vitest = join(root, "node_modules/vitest/vitest.mjs");
process.exit(isolated([process.execPath, vitest, "run", "--root", import.meta.dirname]));

function isolated(command) {
  const withLoopback = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh", ...command];
  const options = { env, stdio: "inherit" };
  return spawnSync("unshare", ["--map-root-user", "--net", ...withLoopback], options).status ?? 1;
}

function runsHere(name) {
  if (versions[name].node <= node) return true;
  console.error(`Skipping ${name}: it needs Node ${versions[name].node}.`);
  return false;
}

function fail(message) {
  console.error(message);
  process.exit(2);
}

import { cpSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { projects, readManifest, root } from "../workspace.mjs";
import { commitAll, copyCheckout, gitEnv } from "./support/checkout.js";
import { startRegistry } from "./support/local-registry.js";
import { run, runPnpm } from "./support/run.js";
import { scratchFolder, write } from "./support/scratch.js";

const scratch = scratchFolder();
const cwd = join(scratch, "repository");
const registry = await startRegistry(join(scratch, "registry"));
afterAll(() => registry.close());

beforeAll(async () => {
  await copyCheckout(cwd);
  await runPnpm(["install", "--frozen-lockfile", "--prefer-offline", "--ignore-scripts"], { cwd });
  for (const { folder } of projects) {
    cpSync(join(root, folder, "dist"), join(cwd, folder, "dist"), { recursive: true });
    const publishConfig = { registry: registry.url };
    write(join(cwd, folder, "package.json"), { ...readManifest(join(cwd, folder)), publishConfig });
  }
  // A user config with only this token leaves no credentials with which to publish anywhere else.
  write(join(scratch, "npmrc"), `${registry.url.replace("http:", "")}:_authToken=local\n`);
});

test("the first release publishes every package, with plain version ranges", async () => {
  const names = projects.map(({ name }) => name);
  expect(await release(names, "minor")).toEqual(names);
  const published = JSON.stringify(await Promise.all(names.map(registry.versionsOf)));
  expect(published).not.toContain("workspace:");
  expect(published).toContain("git+https://git.example/owner/elbowroom.git");
});

test("a patch publishes that package alone", async () => {
  expect(await release(["@elbowroom/truncator"], "patch")).toEqual(["@elbowroom/truncator"]);
});

test("a breaking change also publishes the packages that depend on it, and no others", async () => {
  const released = await release(["@elbowroom/terminal-race"], "major");
  expect(released).toEqual(["@elbowroom/terminal-race", "elbowroom"]);
});

/** Adds a changeset and does what the release workflow does. Gives the packages published. */
async function release(names: string[], bump: string): Promise<string[]> {
  const env = {
    ...gitEnv,
    GITHUB_SERVER_URL: "https://git.example",
    GITHUB_REPOSITORY: "owner/elbowroom",
  };
  const before = await countVersions();
  const bumps = names.map((name) => `"${name}": ${bump}`).join("\n");
  write(join(cwd, ".changeset/check.md"), `---\n${bumps}\n---\n\nA change.\n`);
  await commitAll(cwd);
  await run("npm", ["run", "release:version"], { cwd, env });
  await commitAll(cwd);
  await run("npm", ["run", "release:publish"], {
    cwd,
    env: { ...env, npm_config_userconfig: join(scratch, "npmrc") },
  });
  const after = await countVersions();
  return projects.filter((_, at) => after[at] !== before[at]).map((project) => project.name);
}

function countVersions(): Promise<number[]> {
  return Promise.all(
    projects.map(async ({ name }) => Object.keys(await registry.versionsOf(name)).length),
  );
}

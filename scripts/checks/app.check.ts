import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { projects, readManifest, root } from "../workspace.mjs";
import { copyCheckout } from "./support/checkout.js";
import { run } from "./support/run.js";
import { scratchFolder, write } from "./support/scratch.js";
import { installTarballs, npmInstall, packAll } from "./support/tarballs.js";

const scratch = scratchFolder();

test("the root's dependencies are those of the packages, since a git install uses only them", () => {
  const thirdParty = projects
    .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
    .filter(([, range]) => !range.startsWith("workspace:"));
  expect(readManifest(root).dependencies).toEqual(Object.fromEntries(thirdParty));
});

test("the app works when installed from its tarballs", async () => {
  const project = join(scratch, "from-tarballs");
  await installTarballs(project, ["elbowroom"], await packAll(scratch));
  await expectWorkingApp(project);
});

test("the app works when installed from a git URL", async () => {
  const repository = join(scratch, "repository");
  const project = join(scratch, "from-git");
  await copyCheckout(repository);
  write(join(project, "package.json"), { private: true });
  await npmInstall(project, [`git+${pathToFileURL(repository)}`]);
  await expectWorkingApp(project);
});

async function expectWorkingApp(project: string): Promise<void> {
  const elbowroom = (...args: string[]) =>
    run(join(project, "node_modules/.bin/elbowroom"), args, { cwd: project });
  expect((await elbowroom("--version")).trim()).toBe(
    readManifest(join(root, "apps/elbowroom")).version,
  );
  expect(await elbowroom("demo")).toMatch(/scripted/i);

  write(join(project, "conversation.json"), longConversation());
  const replay = await elbowroom("replay", "conversation.json", "--window", "4000", "--json");
  expect(JSON.parse(replay)).toMatchObject({ steps: 40, brokenRequests: 0 });
}

function longConversation() {
  const rounds = Array.from({ length: 40 }, (_, step) => {
    const id = `call_${step}`;
    const read = { name: "read_file", arguments: `{"path":"src/part${step}.ts"}` };
    return [
      { role: "assistant", content: null, tool_calls: [{ id, type: "function", function: read }] },
      { role: "tool", tool_call_id: id, content: `export const part = ${step};\n`.repeat(60) },
    ];
  });
  const task = { role: "user", content: "Read every part." };
  return { model: "gpt-4o", messages: [task, ...rounds.flat()] };
}

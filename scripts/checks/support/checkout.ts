import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../workspace.mjs";
import { run } from "./run.js";

/** The files that a commit made now would hold, relative to the root. */
export async function listFiles(pattern = "*"): Promise<string[]> {
  const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard", pattern];
  const files = (await run("git", args)).split("\0");
  return files.filter((file) => file && existsSync(join(root, file)));
}

/** Lets git commit and tag whatever the user's own settings are. */
export const gitEnv = {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_AUTHOR_NAME: "check",
  GIT_AUTHOR_EMAIL: "check@example.invalid",
  GIT_COMMITTER_NAME: "check",
  GIT_COMMITTER_EMAIL: "check@example.invalid",
};

/** Commits all that is in `repository`. */
export async function commitAll(repository: string): Promise<void> {
  await run("git", ["add", "--all"], { cwd: repository, env: gitEnv });
  await run("git", ["commit", "--message", "Check"], { cwd: repository, env: gitEnv });
}

/** Makes a repository of the working tree, so that work is checked before it is committed. */
export async function copyCheckout(repository: string): Promise<void> {
  for (const file of await listFiles()) cpSync(join(root, file), join(repository, file));
  await run("git", ["init", "--initial-branch=main"], { cwd: repository, env: gitEnv });
  await commitAll(repository);
}

// Publishes each built package whose version the registry lacks. The release workflow runs this.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pnpm, projects, readManifest, root } from "./workspace.mjs";

// A registry takes provenance only from the repository that the package's manifest names.
const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
if (GITHUB_SERVER_URL && GITHUB_REPOSITORY) {
  const url = `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`;
  for (const { folder } of projects) {
    const repository = { type: "git", url, directory: folder };
    const manifest = { ...readManifest(join(root, folder)), repository };
    writeFileSync(join(root, folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  }
}

// npx hands its --prefer-offline down, and a cached list of versions would miss the last release.
pnpm(["exec", "env", "npm_config_prefer_offline=false", "changeset", "publish"]);

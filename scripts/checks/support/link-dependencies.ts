import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { projects, readManifest, root } from "../../workspace.mjs";

/** A sample may import the built packages, and whatever any part of the workspace depends on. */
export function linkDependencies(scratch: string): void {
  const link = (name: string, target: string) => {
    const path = join(scratch, "node_modules", name);
    if (existsSync(path)) return;
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(target, path);
  };
  for (const { name, folder } of projects) link(name, join(root, folder));
  for (const folder of ["scripts/checks", ...projects.map((project) => project.folder), "."]) {
    const { dependencies, devDependencies } = readManifest(join(root, folder));
    for (const name of Object.keys({ ...dependencies, ...devDependencies })) {
      link(name, join(root, folder, "node_modules", name));
    }
  }
}

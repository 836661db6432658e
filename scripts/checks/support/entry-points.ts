import type { Manifest } from "../../workspace.mjs";

/** What can be imported from a package. `base` is the name of its file in dist/. */
export function entryPoints({ name, exports = {} }: Manifest) {
  return Object.keys(exports)
    .filter((subpath) => subpath !== "./package.json")
    .map((subpath) => ({ specifier: name + subpath.slice(1), base: subpath.slice(2) || "index" }));
}

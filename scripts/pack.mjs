// Packs one package, and those of ours that it needs, and prints the command that installs them.
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { setUp } from "./set-up.mjs";
import { pnpm, projects, root } from "./workspace.mjs";

/** @param {string} name */
const shortName = (name) => name.replace(/^@elbowroom\//, "");

/**
 * @param {string} problem
 * @returns {never}
 */
function refuse(problem) {
  const names = projects.map(({ name }) => shortName(name)).join(", ");
  console.error(`${problem}\nUsage: npm run pack -- NAME [--out FOLDER]`);
  console.error(`NAME is one of ${names} (the command line).`);
  process.exit(2);
}

function readArguments() {
  try {
    return parseArgs({ allowPositionals: true, options: { out: { type: "string" } } });
  } catch (error) {
    return refuse(/** @type {Error} */ (error).message);
  }
}

/** @param {string} path */
const forShell = (path) => (/^[\w@./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`);

const { values, positionals } = readArguments();
const [asked = ""] = positionals;
if (positionals.length !== 1) refuse("Name one package.");
const chosen =
  projects.find(({ name }) => shortName(name) === shortName(asked)) ??
  refuse(`There is no package "${asked}".`);

// A Set's loop also visits what is added during it.
const needed = new Set([chosen]);
for (const { dependencies = {} } of needed) {
  for (const project of projects) if (project.name in dependencies) needed.add(project);
}

setUp({ withChecks: false });
const out = resolve(process.env.INIT_CWD ?? ".", values.out ?? join(root, "packed"));
const tarballs = [...needed].map(({ name, version, folder }) => {
  const tarball = join(out, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`);
  pnpm(["--dir", folder, "pack", "--out", tarball], ["ignore", "ignore", 2]);
  return tarball;
});

console.error(`Packed into ${out}. In your own project, run:\n`);
// npm asks the registry for any of ours that is not in the same command.
console.log(`npm install ${tarballs.map(forShell).join(" ")}`);

import { type Activity, filesOf } from "./activity.js";
import type { Allowance } from "./allowance.js";
import type { Notes } from "./sections.js";

/** Every file changed and read, in the order first touched, on top of an earlier ledger. */
export function ledgerOf(
  activities: readonly Activity[],
  earlier: Notes,
): { changed: string[]; read: string[] } {
  const changed = new Set(earlier.changed.flatMap(pathsIn));
  const read = new Set(earlier.read.flatMap(pathsIn));
  for (const files of activities.map(filesOf)) {
    for (const path of files.changed) changed.add(path);
    for (const path of files.read) read.add(path);
  }
  return { changed: [...changed], read: [...read].filter((path) => !changed.has(path)) };
}

/**
 * Whole paths while they fit, and then one line a folder, as `src/{a.ts, b.ts}`. When not all fit
 * even so, the first and the latest stay: the work began with the one and goes on with the other.
 */
export function chooseFiles(paths: readonly string[], allowance: Allowance): string[] {
  if (allowance.buyAll(paths)) return [...paths];
  const folders = new Map<string, string[]>();
  for (let turn = 0; turn < paths.length; turn++) {
    const path = paths.at(turn % 2 === 0 ? turn / 2 : -(turn + 1) / 2) as string;
    // The first file stands whole, and so does a path that would not read back from a group.
    const split = turn === 0 || /[{},]/.test(path) ? path.length : path.lastIndexOf("/") + 1;
    const [folder, name] = [path.slice(0, split), path.slice(split)];
    const names = folders.get(folder);
    if (!(names ? allowance.buyWord(name) : allowance.buy(path))) break;
    folders.set(folder, [...(names ?? []), name]);
  }
  return [...folders].map(([folder, names]) =>
    names.length === 1 ? folder + names[0] : `${folder}{${names.join(", ")}}`,
  );
}

function pathsIn(line: string): string[] {
  const [, folder, names] = /^([^{]*)\{(.*, .*)\}$/.exec(line) ?? [];
  return names ? names.split(", ").map((name) => folder + name) : [line];
}

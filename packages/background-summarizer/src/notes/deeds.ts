// What was done, as lines for the account of what happened.
import { type Activity, endingOf, fileEffectsOf, nameOf } from "./activity.js";
import type { Allowance } from "./allowance.js";
import { oneLine } from "./excerpts.js";
import { isPlanning } from "./plan.js";
import type { Happening } from "./sections.js";
import { looksOnly } from "./shell-command.js";

const ASKS_USER = /ask.?(?:user|followup|question)|user.?input/i;
const GROUP = /([^\s{},][^{},]*)\{([^{}]*)\}/g;

/** Every deletion and move, and each file's last change between those, oldest first. */
export function fileChanges(activities: readonly Activity[], earlier: readonly Happening[]) {
  const all = [
    ...earlier.flatMap((event) =>
      ["Changed", "Deleted", "Moved"].includes(event.label)
        ? pathsIn(event.text).map((text) => ({ ...event, text }))
        : [],
    ),
    ...activities.flatMap((activity) =>
      fileEffectsOf(activity).flatMap(({ verb: label, path }) =>
        label === "Read" ? [] : [{ message: activity.message, label, text: oneLine(path, 300) }],
      ),
    ),
  ];
  // The next thing that happened to each file. A path may be given from the root, or not.
  const next = new Map<string, { path: string; label: string }[]>();
  const isNews = ({ label, text }: Happening) =>
    text.split(" → ").filter((path) => {
      const name = split(path)[1];
      const namesakes = next.get(name) ?? [];
      next.set(name, [
        { path, label },
        ...namesakes.filter((other) => !isSameFile(path, other.path)),
      ]);
      return (
        label === "Moved" ||
        namesakes.find((other) => isSameFile(path, other.path))?.label !== label
      );
    }).length > 0;
  return all.reverse().filter(isNews).reverse();
}

/** The files that were read and never changed: the first, and then the newest. */
export function filesRead(
  activities: readonly Activity[],
  earlier: readonly string[],
  changes: readonly Happening[],
): string[] {
  const changed = changes.flatMap(({ text }) => text.split(" → "));
  const read = activities.flatMap(fileEffectsOf).filter(({ verb }) => verb === "Read");
  const latest = read.map(({ path }) => oneLine(path, 300)).reverse();
  const older = earlier.flatMap(pathsIn);
  const paths = [older[0] ?? latest.at(-1) ?? [], latest, older].flat();
  return [...new Set(paths)].filter((path) => !changed.some((other) => isSameFile(path, other)));
}

/** A line for a call, unless the files' changes or the plan already say all that it did. */
export function ran(activity: Activity): Happening | undefined {
  const { message, programs, error, command } = activity;
  const isOnlyFiles =
    error === undefined &&
    fileEffectsOf(activity).some(({ verb }) => verb !== "Read") &&
    programs.every(
      (program) =>
        program.effects.length > 0 ||
        looksOnly(program) ||
        /^(mkdir|apply_patch)$/.test(program.words[0] ?? ""),
    );
  if (isOnlyFiles || isPlanning(activity)) return undefined;
  const maxChars = asksUser(activity) ? 600 : command ? 80 : 200;
  return { message, label: "Ran", text: `${nameOf(activity)} → ${endingOf(activity, maxChars)}` };
}

export function asksUser({ call }: Activity): boolean {
  return ASKS_USER.test(call.name);
}

/** As many of `paths` as can be paid for. One in a folder that is paid for costs only its name. */
export function buyPaths<T>(
  items: readonly T[],
  pathOf: (item: T) => string,
  allowance: Allowance,
) {
  const folders = new Set<string>();
  return items.filter((item, at) => {
    const [folder, name] = split(pathOf(item));
    const isBought = folders.has(folder) ? allowance.buyWord(name) : allowance.buy(pathOf(item));
    if (isBought && folder && at > 0) folders.add(folder);
    return isBought;
  });
}

/** Whole paths while they are few, and else by folder, as `src/{a.ts, b.ts}`. */
export function joinPaths(paths: readonly string[], isGrouped: boolean): string {
  const folders = new Map<string, string[]>();
  for (const [at, path] of paths.entries()) {
    // The first stands whole, so that the form of the rest is plain.
    const [folder, name] = isGrouped && at > 0 ? split(path) : [path, ""];
    folders.set(folder || path, [...(folders.get(folder || path) ?? []), folder && name]);
  }
  const groups = [...folders].map(([folder, names]) =>
    names.length > 1 && names[0] ? `${folder}{${names.join(", ")}}` : folder + names[0],
  );
  return groups.join(", ");
}

function isSameFile(a: string, b: string): boolean {
  const isWithin = (whole: string, end: string) =>
    whole.startsWith("/") && whole.endsWith(`/${end}`);
  return a === b || isWithin(a, b) || isWithin(b, a);
}

function split(path: string): [folder: string, name: string] {
  const at = /[{},→]/.test(path) ? 0 : path.lastIndexOf("/") + 1;
  return [path.slice(0, at), path.slice(at)];
}

function pathsIn(line: string): string[] {
  const expand = (_: string, folder: string, names: string) =>
    names
      .split(", ")
      .map((name) => folder + name)
      .join(", ");
  return line.replace(GROUP, expand).split(", ");
}

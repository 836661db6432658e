// Gemini CLI has no flag for settings, and takes a system file only if root owns it. So it gets a
// home of links to the real one, in which only the settings are a copy.
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { applyEdits, modify, parse } from "jsonc-parser";
import { isObject } from "../../../is-object.js";
import { addSettings, asJson, readJson, readText } from "./files.js";

const [FOLDER, SETTINGS] = [".gemini", "settings.json"];

/** `finish` hands on what Gemini CLI itself saved meanwhile, such as a login or a theme. */
export function mirrorHome(
  realHome: string,
  ours: object,
  write: (name: string, text: string) => string,
) {
  const real = resolve(realHome, FOLDER);
  const given = asJson(addSettings(readJson(join(real, SETTINGS)), ours));
  const mirror = dirname(write(join("home", FOLDER, SETTINGS), given));
  // Conversations are written straight to the real home, even the first one.
  for (const name of ["tmp", "history"]) mkdirSync(join(real, name), { recursive: true });
  const handBack = [
    linkAll(real, mirror, SETTINGS),
    linkAll(dirname(real), dirname(mirror), FOLDER),
  ];

  function finish(): void {
    for (const handBackFolder of handBack) handBackFolder();
    const text = readText(join(real, SETTINGS));
    const saved = readJson(join(mirror, SETTINGS));
    const edited = saved ? withChanges(text, parse(given), saved, []) : text;
    if (edited !== text) writeFileSync(join(real, SETTINGS), edited);
  }
  return { home: dirname(mirror), finish };
}

/** Gives a function that does to `real` what was meanwhile done to the links themselves. */
function linkAll(real: string, mirror: string, except: string): () => void {
  const entries = (folder: string) =>
    readdirSync(folder, { withFileTypes: true }).filter(({ name }) => name !== except);
  const linked = entries(real);
  for (const { name } of linked) symlinkSync(join(real, name), join(mirror, name));
  return () => {
    const now = entries(mirror);
    for (const { name } of now.filter((entry) => !entry.isSymbolicLink())) {
      cpSync(join(mirror, name), join(real, name), { recursive: true });
    }
    // Logging out deletes a file. If the settings are gone too, something else emptied the mirror.
    if (except !== SETTINGS || !existsSync(join(mirror, SETTINGS))) return;
    for (const entry of linked) {
      const isDeleted = entry.isFile() && !now.some(({ name }) => name === entry.name);
      if (isDeleted) rmSync(join(real, entry.name), { force: true });
    }
  };
}

/** `text` with the values that differ between `before` and `after`. Its comments stay. */
function withChanges(text: string, before: unknown, after: unknown, path: string[]): string {
  if (isDeepStrictEqual(before, after)) return text;
  if (!isObject(before) || !isObject(after)) {
    return applyEdits(
      text,
      modify(text, path, after, { formattingOptions: { insertSpaces: true, tabSize: 2 } }),
    );
  }
  return Object.keys({ ...before, ...after }).reduce(
    (edited, key) => withChanges(edited, before[key], after[key], [...path, key]),
    text,
  );
}

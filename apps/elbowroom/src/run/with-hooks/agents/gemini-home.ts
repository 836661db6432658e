// Gemini CLI has no flag for settings, and takes a system file only if root owns it. So it gets a
// home of links to the real one, in which only the settings are a copy.
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { applyEdits, modify, parse } from "jsonc-parser";
import { isObject } from "../../../is-object.js";
import { readJson, readText } from "../../launch/settings-files.js";
import type { Scratch } from "./agent.js";
import { asJson } from "./hook-command.js";
import { addSettings } from "./layer.js";

const [FOLDER, SETTINGS] = [".gemini", "settings.json"];

/** `finish` hands on what Gemini CLI itself saved meanwhile, such as a login or a theme. */
export function mirrorHome(realHome: string, ours: object, { write }: Scratch) {
  const real = resolve(realHome, FOLDER);
  const given = asJson(addSettings(readJson(join(real, SETTINGS)), ours));
  const mirror = dirname(write(join("home", FOLDER, SETTINGS), given));
  // Conversations are written straight to the real home, even the first one.
  for (const name of ["tmp", "history"]) mkdirSync(join(real, name), { recursive: true });
  linkAll(real, mirror, SETTINGS);
  linkAll(dirname(real), dirname(mirror), FOLDER);

  function finish(): void {
    for (const entry of readdirSync(mirror, { withFileTypes: true })) {
      if (entry.isSymbolicLink() || entry.name === SETTINGS) continue;
      cpSync(join(mirror, entry.name), join(real, entry.name), { recursive: true });
    }
    const text = readText(join(real, SETTINGS));
    const saved = readJson(join(mirror, SETTINGS));
    const edited = saved ? withChanges(text, parse(given), saved, []) : text;
    if (edited !== text) writeFileSync(join(real, SETTINGS), edited);
  }
  return { home: dirname(mirror), finish };
}

function linkAll(from: string, to: string, except: string): void {
  for (const name of readdirSync(from)) {
    if (name !== except) symlinkSync(join(from, name), join(to, name));
  }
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

import { unexpected } from "../check.js";

const KEYS = new Map(
  Object.entries({
    enter: "\n",
    tab: "\t",
    escape: "\x1b",
    backspace: "\x7f",
    space: " ",
    up: "\x1b[A",
    down: "\x1b[B",
    right: "\x1b[C",
    left: "\x1b[D",
    pageup: "\x1b[5~",
    pagedown: "\x1b[6~",
  }),
);

export const KEY_NAMES = `${[...KEYS.keys()].join(", ")}, or ctrl-a to ctrl-z`;

/** What the named keys send. Models are poor at writing control characters in JSON. */
export function pressKeys(names: string[]): string {
  const presses = names.map((name, index) => {
    const letter = /^ctrl[-+]([a-z])$/i.exec(name)?.[1];
    const key = letter
      ? String.fromCharCode(letter.charCodeAt(0) & 0x1f)
      : KEYS.get(name.toLowerCase());
    if (key === undefined) throw unexpected(`keys[${index}]`, KEY_NAMES, name);
    return key;
  });
  return presses.join("");
}

// A vocabulary's pattern asks only which of a few classes a character is in. So it can run on a copy
// of the text with one plain stand-in for each character outside ASCII. It then compiles in no time,
// and tiktoken's tables of Unicode decide the classes: a runtime's own are often newer or older.
import { loadTiktoken } from "./merge.js";

const CASELESS = "\x80";
const MARK = "\x81";
/** Rust's case folding takes this letter for an "s". */
const LONG_S = "\x82";

/** Each class of the patterns, as its members in ASCII and the stand-ins. */
const MEMBERS: Readonly<Record<string, string>> = {
  Lu: "A-Z",
  Lt: "A-Z",
  Ll: `a-z${LONG_S}`,
  Lm: CASELESS,
  Lo: CASELESS,
  L: `A-Za-z${LONG_S}${CASELESS}`,
  M: MARK,
  N: "0-9",
};

/** A pattern in Rust's syntax, as one that matches stand-ins. */
export function translatePattern(pattern: string): RegExp {
  const eitherCase = (letter: string) =>
    `[${letter}${letter.toUpperCase()}${letter === "s" ? LONG_S : ""}]`;
  const spelled = (set: string) => set.replace(/\\p\{(\w+)\}/g, (_, name) => MEMBERS[name] ?? "");
  const translated = pattern
    .replace(/\(\?i:([^)]*)\)/g, (_, body: string) => `(?:${body.replace(/[a-z]/g, eitherCase)})`)
    .replace(/\[[^\]]*\]/g, spelled)
    .replace(/\\p\{\w+\}/g, (name) => `[${spelled(name)}]`);
  return new RegExp(translated, "g");
}

/** The first that holds gives a character its stand-in. */
const CLASSES = [
  ["ſ", LONG_S],
  ["[\\p{Lu}\\p{Lt}]", "A"],
  ["\\p{Ll}", "a"],
  ["\\p{L}", CASELESS],
  ["\\p{M}", MARK],
  ["\\p{N}", "0"],
  ["\\p{White_Space}", "\t"],
  ["[^!]", "!"],
] as const;

/** Matches a character, and as many of the "!" after it as its class's place in the list. */
const PROBE = CLASSES.map(([members], place) => `${members}!{${place}}`).join("|");
const PROBE_TAIL = "!".repeat(CLASSES.length);
const BANG = "!".charCodeAt(0);

function loadClassifier(): (character: string) => number {
  const binding = loadTiktoken();
  if (!binding) {
    // A browser's own tables must do.
    const probe = new RegExp(PROBE, "u");
    return (character) => (probe.exec(character + PROBE_TAIL)?.[0].length ?? 0) - character.length;
  }
  // With each byte a token of its own, the tokens are the bytes that the pattern matched.
  const bytes = Array.from({ length: 256 }, (_, byte) => btoa(String.fromCharCode(byte)));
  const probe = new binding.Tiktoken(`! 0 ${bytes.join(" ")}`, {}, PROBE);
  return (character) => {
    const matched = probe.encode_ordinary(character + PROBE_TAIL);
    return matched.includes(BANG) ? matched.length - matched.indexOf(BANG) : 0;
  };
}

/** Common characters whose class is settled, as first and last of a range. Most texts need no more. */
const SETTLED = {
  "!": "¡© «± ´ ¶¸ » ¿ × ÷ \u200b‧ ‰⁞ ←\u245f ─❵ ➔⯿ 、〄 ！／ ：＠ \ufeff \ufffd 🌀\u{1faff}".split(
    " ",
  ),
  "\t": ["\u00a0", "\u2000\u200a", "\u202f", "\u3000"],
  a: ["ßö", "øÿ", "аџ"],
  A: ["ÀÖ", "ØÞ", "ЀЯ"],
  [CASELESS]: ["ぁゖ", "ァヺ", "一龥", "가힣"],
  [MARK]: ["\ufe00\ufe0f"],
};

function listSettled(): Uint8Array {
  const standIns = new Uint8Array(0x110000);
  for (const [standIn, ranges] of Object.entries(SETTLED)) {
    for (const range of ranges) {
      const [first = 0, last = first] = [...range].map((end) => end.codePointAt(0));
      standIns.fill(standIn.charCodeAt(0), first, last + 1);
    }
  }
  return standIns;
}

let classify: ((character: string) => number) | undefined;
/** By code point, its stand-in's code, or 0 until it is first seen. */
let known: Uint8Array | undefined;

/** What the patterns see of a character. ASCII stands for itself. */
export function standInFor(character: string): string {
  const codePoint = character.codePointAt(0) as number;
  if (codePoint < 0x80) return character;
  known ??= listSettled();
  if (known[codePoint] === 0) {
    classify ??= loadClassifier();
    const [, standIn = "!"] = CLASSES[classify(character)] ?? [];
    known[codePoint] = standIn.charCodeAt(0);
  }
  return String.fromCharCode(known[codePoint] as number);
}

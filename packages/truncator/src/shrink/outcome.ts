// What a result says of how its call ended, found by shape and place, in any language.
import { withoutToolHeader } from "@elbowroom/messages/entries";
import { characterEdge } from "./clip-middle.js";
import type { Member } from "./json-text.js";
import { type JsonShortening, shortenJson } from "./shorten-json.js";

// Programs name their fields and report their faults in English, whatever people speak.
const VERDICT_KEY = /status|state|error|success|result|outcome|reason|code|^"ok"/i;
const ID_KEY = /(?:[^a-z]id|Id|ID)":$/;
const FAULT =
  /\b(?:\w*Error|\w+Exception|error|fatal|panic)(?: TS\d+|\[\w+\])?:|\b(?:ERROR|FAIL|FAILED)\b|\b[1-9]\d* fail|\b[Ee]xit(?:ed)?(?: with)? (?:code|status):? [1-9]/;
const TOKEN = /[A-Za-z\d][\w-]*/g;
const PIECE_END = /\n|(?<=[.!?])\s|(?<=[。！？।؟])/;
const LONGEST_PIECE_CHARS = 160;
const LEAST_PIECE_CHARS = 60;
// Bounds the work on a huge result.
const END_CHARS = 100_000;
const GAP = " … ";

/**
 * The outcome of a result, on one line of at most `maxChars`. Of JSON, it is the short fields that
 * `input`, the call's arguments, does not hold. Of text, it is the lines that tell most.
 */
export function outcomeOf(text: string, maxChars: number, input = ""): string {
  const known = input.replace(/":\s+/g, '":');
  const isEcho = ({ key, value }: Member) => !VERDICT_KEY.test(key) && known.includes(key + value);
  const rank = (field: Member) => (isEcho(field) ? -1 : rankOf(field));
  const shortenText = (long: string, most: number) => tellingLines(long, most, input);
  return onOneLine(withoutToolHeader(text), maxChars, { shortenText, rank, leftOut });
}

/** A call's arguments, on one line of at most `maxChars`: whole fields, and the start of long texts. */
export function briefOf(input: string, maxChars: number): string {
  const shortenText = (long: string, most: number) =>
    long.length <= most ? long : around(long, undefined, most);
  return onOneLine(input, maxChars, { shortenText, rank: rankOf, leftOut });
}

function leftOut(gone: number): string {
  return `…${gone} more`;
}

function onOneLine(text: string, maxChars: number, how: JsonShortening): string {
  const short = shortenJson(text, maxChars, how) ?? how.shortenText(text, maxChars);
  return short
    .replace(/[\s\u0085]+/g, " ")
    .replace(/…(?: ?…)+/g, "…")
    .trim();
}

/** Verdicts and ids come first, and empty fields last. */
export function rankOf({ key, value }: Member): number {
  if (/^(?:null|""|\[\]|\{\})$/.test(value)) return 0;
  if (VERDICT_KEY.test(key) || ID_KEY.test(key)) return 3;
  return /^"[\w-]+"$/.test(value) && isId(value.slice(1, -1)) ? 2 : 1;
}

function isId(token: string): boolean {
  if (/^\d{4}-\d\d-|^\d{1,4}[a-z]{1,3}$/i.test(token)) return false;
  return /\d{5}/.test(token) || (token.length >= 3 && /\d/.test(token) && /[a-z]/i.test(token));
}

/** A fault, the first line, lines with a new id, the last, and then others, but none of a series. */
function tellingLines(text: string, maxChars: number, input: string): string {
  if (text.length <= maxChars) return text;
  const ends =
    text.length > 2 * END_CHARS ? `${text.slice(0, END_CHARS)}\n${text.slice(-END_CHARS)}` : text;
  const pieces = ends
    .split(PIECE_END)
    .map((piece) => piece.trim())
    .filter((piece) => /[\p{L}\p{N}]/u.test(piece));
  const isOneOfFew = rarityIn(pieces, (piece) => piece.replace(/\d+/g, "0"));
  const newIds = (piece: string) =>
    (piece.match(TOKEN) ?? []).filter((token) => isId(token) && !input.includes(token));
  const isRareId = rarityIn([...new Set(newIds(ends))], (id) => id.replace(/\d+/g, "0"));
  const places = [...pieces.keys()];
  const unusual = places.filter((at) => isOneOfFew(pieces[at] as string));
  const idIn = (at: number) => newIds(pieces[at] as string).find(isRareId);
  const byClaim = new Set([
    ...places.filter((at) => FAULT.test(pieces[at] as string)).slice(0, 1),
    ...unusual.filter((at) => at === 0),
    ...places.filter(idIn).slice(0, 2),
    ...unusual.slice(-1),
    ...unusual.slice(0, 2),
  ]);

  const chosen = new Map<number, string>();
  let left = maxChars - GAP.length;
  for (const at of byClaim) {
    const piece = pieces[at] as string;
    const most = Math.min(LONGEST_PIECE_CHARS, Math.max(LEAST_PIECE_CHARS, (maxChars * 2) / 3));
    const line = piece.length <= most ? piece : around(piece, idIn(at), most);
    if (line === "" || line.length + GAP.length > left) continue;
    left -= line.length + GAP.length;
    chosen.set(at, line);
  }
  const lines = [...chosen].sort(([a], [b]) => a - b);
  const joined = lines.map(([at, line]) => (at === 0 || chosen.has(at - 1) ? " " : GAP) + line);
  return (
    joined.join("") + (lines.length === 0 || chosen.has(pieces.length - 1) ? "" : GAP)
  ).trim();
}

/** Tells whether at most two of `items` share an item's shape. */
function rarityIn(items: string[], shapeOf: (item: string) => string): (item: string) => boolean {
  const counts = new Map<string, number>();
  for (const shape of items.map(shapeOf)) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  return (item) => (counts.get(shapeOf(item)) ?? 0) <= 2;
}

/** Whole words from the start of a long line, or from just before its id. Nothing, of a blob. */
function around(line: string, id: string | undefined, maxChars: number): string {
  const idEnd = id ? line.indexOf(id) + id.length : 0;
  const from = characterEdge(line, Math.max(0, Math.ceil(idEnd + 12 - maxChars)), "after");
  const to = characterEdge(line, Math.floor(from + maxChars - 2), "before");
  let words = line.slice(from, to);
  if (from > 0) words = words.replace(/^[\w-]*/, "");
  if (to < line.length) words = words.replace(/[\w-]*$/, "");
  return words.trim() && `${from > 0 ? "…" : ""}${words.trim()}${to < line.length ? "…" : ""}`;
}

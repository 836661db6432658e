import { findJson, type Member, membersOf } from "./json-text.js";

/** How the parts of a JSON text are shortened. */
export interface JsonShortening {
  shortenText(text: string, maxChars: number): string;
  /** What stands for `gone` of `all` members. */
  leftOut(gone: number, all: number, noun: "items" | "fields"): string;
  /** Of an object's short fields, those of a higher rank stay first. Below 0, they never do. */
  rank(field: Member): number;
}

const SHORT_VALUE_CHARS = 100;
// An object with more long fields than this is a table of records.
const MOST_SHARING_FIELDS = 8;
const MAX_DEPTH = 16;
const EARLIER_COUNT = /^"\[\.\.\. (\d{1,12}) of \d+ \w+ left out/;

/** A count that is itself JSON, so that the whole stays valid. */
export function leftOutAsJson(note: string | undefined): JsonShortening["leftOut"] {
  return (gone, all, noun) =>
    (noun === "fields" ? '"...":' : "") +
    JSON.stringify(`[... ${gone} of ${all} ${noun} left out${note ? `. ${note}` : ""}]`);
}

/**
 * Shortens JSON by its structure: it stays valid, records stay whole, and what is left out is
 * counted where it stood. Gives nothing if the text is not JSON, and "" if nothing of it fits.
 */
export function shortenJson(
  text: string,
  maxChars: number,
  how: JsonShortening,
): string | undefined {
  const found = findJson(text);
  const json = found && fit(found.json, maxChars - found.lead.length, how, 0);
  return found && (json ? found.lead + json : "");
}

function fit(json: string, room: number, how: JsonShortening, depth: number): string | undefined {
  if (json.length <= room) return json;
  if (room <= 0 || depth > MAX_DEPTH) return undefined;
  const fitInner = (inner: string, share: number) => fit(inner, share, how, depth + 1);
  const shorter =
    json[0] === '"'
      ? fitString(json, room, how)
      : json[0] === "["
        ? fitArray(membersOf(json), room, how, fitInner)
        : json[0] === "{"
          ? fitObject(membersOf(json), room, how, fitInner)
          : undefined;
  return shorter && shorter.length <= room ? shorter : undefined;
}

type FitInner = (json: string, room: number) => string | undefined;

function fitString(json: string, room: number, how: JsonShortening): string | undefined {
  const text: string = JSON.parse(json);
  // Escapes take room too.
  for (let maxChars = room - 2; maxChars > 0; ) {
    const shorter = how.shortenText(text, maxChars);
    const excess = JSON.stringify(shorter).length - room;
    if (excess <= 0) return shorter ? JSON.stringify(shorter) : undefined;
    maxChars = Math.floor(Math.min(maxChars * 0.9, (maxChars * room) / (room + excess)));
  }
  return undefined;
}

function fitArray(items: Member[], room: number, how: JsonShortening, fitInner: FitInner): string {
  const values = items.map(({ value }) => value);
  let left = room - countOf(items, items, "items", how).length - 3;
  const [head, tail]: [string[], string[]] = [[], []];
  const take = (end: string[], next: () => number, reserve: number) => {
    while (head.length + tail.length < values.length) {
      const value = values[next()] as string;
      if (value.length + 1 > left - reserve) return;
      left -= value.length + 1;
      end.push(value);
    }
  };
  take(head, () => head.length, left / 3);
  if (head.length > 0) take(tail, () => values.length - 1 - tail.length, 0);
  take(head, () => head.length, 0);
  // A record that is larger than all the room says for itself what it lacks.
  const first = head.length === 0 && fitInner(values[0] as string, values[1] ? left : room - 2);
  if (first) head.push(first);
  const gone = items.slice(head.length, items.length - tail.length);
  const count = gone.length > 0 ? [countOf(gone, items, "items", how)] : [];
  return `[${[...head, ...count, ...tail.reverse()].join()}]`;
}

function fitObject(fields: Member[], room: number, how: JsonShortening, fitInner: FitInner) {
  const kept = new Map<Member, string>();
  let left = room - countOf(fields, fields, "fields", how).length - 2;
  const keep = (field: Member, value: string | undefined, most = left) => {
    if (value === undefined || field.key.length + value.length >= most) return;
    left -= field.key.length + value.length + 1;
    kept.set(field, field.key + value);
  };
  const long = fields.filter(({ value }) => value.length > SHORT_VALUE_CHARS);
  // The outcome may stand in an object inside this one.
  const reserve = long.some(({ value }) => value[0] === "{") ? left / 2 : 0;
  const short = fields
    .filter(({ value }) => value.length <= SHORT_VALUE_CHARS && !EARLIER_COUNT.test(value))
    .map((field) => ({ field, rank: how.rank(field) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => b.rank - a.rank);
  for (const { field, rank } of short) keep(field, field.value, rank > 1 ? left : left - reserve);
  if (long.length > MOST_SHARING_FIELDS) for (const field of long) keep(field, field.value);
  const sharing = long.filter(() => long.length <= MOST_SHARING_FIELDS || kept.size === 0);
  const isObject = ({ value }: Member) => Number(value[0] === "{");
  sharing.sort((a, b) => isObject(b) - isObject(a) || a.value.length - b.value.length);
  for (const [at, field] of sharing.slice(0, MOST_SHARING_FIELDS).entries()) {
    const fair = left / Math.min(sharing.length - at, MOST_SHARING_FIELDS);
    const share = Math.min(left, Math.max(fair, 1.5 * SHORT_VALUE_CHARS));
    keep(field, fitInner(field.value, Math.floor(share) - field.key.length - 1));
  }
  for (const { field } of short) if (!kept.has(field)) keep(field, field.value);
  const gone = fields.filter((field) => !kept.has(field));
  const count = gone.length > 0 ? [countOf(gone, fields, "fields", how)] : [];
  return `{${[...fields.flatMap((field) => kept.get(field) ?? []), ...count].join()}}`;
}

/** JSON that is shortened twice still counts what is missing from the original. */
function countOf(
  gone: Member[],
  all: Member[],
  noun: "items" | "fields",
  how: JsonShortening,
): string {
  const count = (members: Member[]) =>
    members.reduce((sum, { value }) => sum + Number(EARLIER_COUNT.exec(value)?.[1] ?? 1), 0);
  return how.leftOut(count(gone), count(all), noun);
}

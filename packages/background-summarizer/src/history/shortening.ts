// Tells a tool result that was shortened from one that was edited, without keeping its text.
// A wrong no costs a summary. A wrong yes may keep a secret in one, so doubt is a no.
import { type Identity, resultOf } from "./identity.js";
import { digest } from "./sha256.js";

/** What is kept of a result. It is part of the stored format, as are the figures and patterns here. */
export interface ResultFingerprint {
  /** The start of its digest. */
  id: string;
  size: number;
  /** Running hashes of its first and last characters, one for each of `STOPS`. */
  head: string;
  tail: string;
  /** How often it says that something was left out, and that something was blanked out. */
  notices?: number;
  blanks?: number;
  /** The start of its digest without the figures in its notices, which change when it is cut again. */
  gist?: string;
}

const ID_CHARS = 16;
/** Of a longer result, only this much of each end is looked at. */
const END_CHARS = 65_536;
/** Programs cut at round lengths, and a cut at one of these is checked to the last character. */
const STOPS = [
  ...[1, 10, 100, 1_000].flatMap((scale) =>
    [10, 12, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90].map((figure) => figure * scale),
  ),
  ...Array.from({ length: 12 }, (_, power) => 32 << power),
]
  .filter((stop) => stop >= 20 && stop <= END_CHARS)
  .sort((a, b) => a - b);
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/** An attachment counts as a long text, so that dropping one is a deep cut. */
const ATTACHMENT_CHARS = 1_000_000;
/** Keys and passwords are shorter than this. */
const LEAST_CUT_CHARS = 200;
/** With no notice, a cut must also leave no more than this share. */
const MOST_LEFT_SHARE = 0.7;
/** How much text of its own a client may put in a result's place, and beside what it keeps. */
const NOTE_CHARS = { alone: 400, beside: 40 };

const GONE = "(?:omitted|removed|masked|hidden|skipped|dropped|more)";
const AMOUNT = "(?:output|result|response|content|line|byte|char|character|token)s?";
const SAYS_CUT =
  "truncat|collapsed|shortened|pruned|elided|snip|trimmed|clipped|cleared|compacted|too (?:long|large)|" +
  `${AMOUNT}[ _](?:was |were )?${GONE}|${GONE} (?:[\\d,]+ |old |tool )*${AMOUNT}`;
const NOTICE = new RegExp(SAYS_CUT, "gi");
/** A notice from the bracket that opens it, if one does. */
const FIRST_NOTICE = new RegExp(`([.…\\s]{0,8}[[<(][^[<(\\n]{0,160}?)?(?:${SAYS_CUT})`, "i");
const FIGURE = new RegExp(`\\d[\\d,]*(?= ${AMOUNT} (?:${GONE}|truncated))`, "gi");
const BLANK =
  /redact|censor|scrubbed|sanitized|\*{3,}|(?<!x)x{3,40}(?!x)|[█•]{3,}|[[<{][\w -]{0,24}(?:secret|passw|credential|sensitive|private|filtered|pii\b|key\b|token\b)[\w -]{0,24}[\]>}]/gi;
const ELLIPSIS = /\.{3}|…/;
/** Other short text in a result's place is a new result. */
const PLACEHOLDER = /^$|^[[<(].*[\]>)]$|\.{3}|…|omitted|removed/is;

const fingerprints = new WeakMap<Identity, ResultFingerprint>();
const verdicts = new WeakMap<ResultFingerprint, { entryDigest: string; isShortened: boolean }>();

/** `entryDigest` is that of the whole result. */
export function fingerprintOf(result: Identity, entryDigest: string): ResultFingerprint {
  const known = fingerprints.get(result);
  if (known) return known;
  const { text, size, isWhole } = read(result);
  const notices = text.match(NOTICE)?.length;
  const blanks = text.match(BLANK)?.length;
  const fingerprint = {
    id: entryDigest.slice(0, ID_CHARS),
    size,
    head: runningHashes(text, 0, 1),
    tail: runningHashes(text, text.length - 1, -1),
    ...(notices && { notices }),
    ...(blanks && { blanks }),
    ...(notices && isWhole && { gist: digest(text.replace(FIGURE, "")).slice(0, ID_CHARS) }),
  };
  fingerprints.set(result, fingerprint);
  return fingerprint;
}

/** About how many characters `fingerprintOf` has to look at. */
export function costOf({ size }: ResultFingerprint): number {
  return 2 * Math.min(size, 2 * END_CHARS);
}

/** Whether `result` is the one that `was` was taken of, or that one shortened. */
export function descendsFrom(
  result: Identity,
  entryDigest: string,
  was: ResultFingerprint,
): boolean {
  if (entryDigest.startsWith(was.id)) return true;
  const known = verdicts.get(was);
  if (known?.entryDigest === entryDigest) return known.isShortened;
  const isShortened = isShortening(read(result), fingerprintOf(result, entryDigest), was);
  verdicts.set(was, { entryDigest, isShortened });
  return isShortened;
}

/** What is left must be the old start and end, up to a notice or, after a deep cut, a short note. */
function isShortening(
  { text, isWhole }: ResultText,
  now: ResultFingerprint,
  was: ResultFingerprint,
): boolean {
  if ((now.blanks ?? 0) > (was.blanks ?? 0)) return false;
  if (now.gist && now.gist === was.gist) return true;
  const head = sharedChars(now.head, was.head);
  const tail = sharedChars(now.tail, was.tail);
  const isShorter = now.size <= was.size - LEAST_CUT_CHARS;
  const isDeep = isShorter && now.size <= was.size * MOST_LEFT_SHARE;
  if (!isWhole) return isDeep && Math.max(head.least, tail.least) === END_CHARS;

  const middle = text.slice(head.least, text.length - tail.least);
  const first = FIRST_NOTICE.exec(middle);
  if (first) {
    const start = head.least + first.index - (first[1] ? 0 : NOTE_CHARS.beside);
    const end = head.least + ([...middle.matchAll(NOTICE)].at(-1)?.index ?? 0);
    const isNew = isShorter || (now.notices ?? 0) > (was.notices ?? 0);
    return isNew && start < head.most && text.length - end < tail.most + NOTE_CHARS.alone;
  }

  const isMere = (rest: string) => /^[\s.…[\]]*$/.test(rest) && now.size < was.size + rest.length;
  if (head.least > 0 && isMere(text.slice(head.least))) return true;
  if (tail.least > 0 && isMere(text.slice(0, -tail.least))) return true;
  if (head.least === 0 && tail.least === 0)
    return isDeep && text.length < NOTE_CHARS.alone && PLACEHOLDER.test(text.trim());
  if (text.length >= head.most + tail.most + NOTE_CHARS.beside) return false;
  const isAtAnEnd = !head.least || !tail.least || Math.max(head.most, tail.most) > text.length;
  if (!ELLIPSIS.test(middle)) return isDeep && isAtAnEnd;
  return isShorter || (now.size <= was.size + 3 && /(?:\.{3}|…)\s*$/.test(text) && !tail.least);
}

type ResultText = ReturnType<typeof read>;

/** A structured result reads as its values, since clients shorten those and keep the structure. */
function read(result: Identity) {
  const values: string[] = [];
  const visit = (value: unknown): void => {
    if (typeof value !== "object" || value === null) values.push(String(value));
    else for (const item of Object.values(value)) visit(item);
  };
  let attachments = 0;
  for (const [kind, text, json] of resultOf(result)?.content ?? []) {
    if (kind === "text") visit(text ?? json);
    else attachments++;
  }
  const whole = values.join("\n");
  const isWhole = whole.length <= 2 * END_CHARS;
  const text = isWhole ? whole : whole.slice(0, END_CHARS) + whole.slice(-END_CHARS);
  return { text, isWhole, size: whole.length + attachments * ATTACHMENT_CHARS };
}

/** FNV-1a, read off as two digits at each stop. An edit changes every reading after it. */
function runningHashes(text: string, from: number, step: number): string {
  let hash = 0x811c9dc5;
  let length = 0;
  // Joined at the end: a text built with += is kept as a tree of its pieces, many times its size.
  const readings: string[] = [];
  for (const stop of STOPS) {
    if (stop > text.length) break;
    for (; length < stop; length++)
      hash = Math.imul(hash ^ text.charCodeAt(from + length * step), 0x01000193);
    const mixed = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    readings.push(`${DIGITS[mixed >>> 26]}${DIGITS[(mixed >>> 20) & 63]}`);
  }
  return readings.join("");
}

/** Bounds on how many characters two texts share at one end. */
function sharedChars(ours: string, theirs: string) {
  let same = 0;
  while (same < ours.length && ours[same] === theirs[same]) same++;
  const stops = same >> 1;
  return { least: STOPS[stops - 1] ?? 0, most: STOPS[stops] ?? 2 * END_CHARS };
}

// Secrets that are known by how they look, or by what stands before them.
import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import { isSecretName } from "./names.js";

/** Where a secret stands in a text. */
export interface SecretSpan {
  start: number;
  end: number;
  name: string;
}

export function findShapes(text: string): SecretSpan[] {
  return [
    ...findAssignments(text),
    ...findUrlPasswords(text),
    ...findVendorKeys(text),
    ...findPrivateKeys(text),
  ];
}

/** A name that may be a secret's, from its telling word on, and the sign that assigns to it. */
const ASSIGNS =
  /(?:key|token|secret|pass|pwd|credential|auth|_pat|dsn|cookie|webhook)\w{0,40}(?=(\\?["']?[ \t]{0,20}[=:][ \t]{0,20}\\?(["']?)(?:Bearer |Basic )?))/gi;
/** Outside capitals, "key" and "token" mostly name what is no secret, such as a page's token. */
const SECRET_FIELD =
  /(?:secret|password|passwd|authorization|(?:api|access|secret|private|account).?key(?:.data)?|(?:^|api|access|auth|refresh|session|oauth|bot).?token|^_?auth)$/i;
/** What stands before a name in `env`, `export -p`, a .env file, and grep's or diff's lines of one. */
const LISTING_START = /(?:^|[\n:]|\d\t)[+-]?(?:export |declare -\w+ |# ?|[ ]*- )?$/;
const QUOTED_VALUE = { '"': /(?:[^"\\\n]|\\[^\n]){1,4096}(?=")/y, "'": /[^'\n]{1,4096}(?=')/y };
const BARE_VALUE = /[^\s"'`]{1,4096}/y;
const RANDOM_VALUE = /[\w+/.~-]{16,4096}={0,2}(?![\w(])/y;
const SETTING = /^(?:\d{1,7}|true|false|yes|no|on|off|null|none)$/i;
const PATH = /^(?:~|\.\.?|\/(?:home|etc|var|run|usr|opt|tmp|root|Users))\/|^\/[^+]*\.\w+$/;
/** A reference to another variable, a call, a template's gap, or a placeholder of ours. */
const CODE = /^(?:\$[({A-Z_]|[<({[=]|%\w+%|[A-Za-z_.]+[([])/;

export const isSecretValue = (value: string): boolean => !SETTING.test(value) && !PATH.test(value);

/** `NAME=value` in a listing of variables, and a random-looking value of a secret's name anywhere. */
export function findAssignments(text: string): SecretSpan[] {
  const spans: SecretSpan[] = [];
  for (const { 0: tail, 1: sign = "", 2: quote, index } of text.matchAll(ASSIGNS)) {
    const before = text.slice(Math.max(0, index - 100), index);
    const lead = before.replace(/[\w-]{1,80}$/, "");
    const name = (before.slice(lead.length) + tail).replace(/^-+/, "");
    const isVariable = !/[a-z]/.test(name) && isSecretName(name);
    if (!isVariable && !SECRET_FIELD.test(name)) continue;

    const isListed = isVariable && /^=["']?$/.test(sign) && LISTING_START.test(lead);
    const whole = quote === '"' || quote === "'" ? QUOTED_VALUE[quote] : BARE_VALUE;
    const pattern = isListed ? whole : RANDOM_VALUE;
    const start = index + tail.length + sign.length;
    pattern.lastIndex = start;
    const value = pattern.exec(text)?.[0];
    if (value && isSecretValue(value) && !CODE.test(value) && (isListed || looksRandom(value))) {
      spans.push({ start, end: start + value.length, name });
    }
  }
  return spans;
}

/** Letters and digits take turns, as they seldom do in a name. */
function looksRandom(value: string): boolean {
  return (value.match(/\d[a-z]|[a-z]\d/gi)?.length ?? 0) >= 3;
}

const URL_PASSWORD = /:\/\/[^\s:/@"']{0,100}:([^\s/"']{1,200})@/g;

export function findUrlPasswords(text: string): SecretSpan[] {
  return [...text.matchAll(URL_PASSWORD)].flatMap(({ 0: match, 1: password = "", index }) => {
    const end = index + match.length - 1;
    return /^[$<{%*[]/.test(password)
      ? []
      : { start: end - password.length, end, name: "password" };
  });
}

/** These report a whole address, or a range beside the key. The rules above cover them. */
const UNUSED_RULES = /-(?:aws|basicauth|database-connection-string|filter-comments|privatekey)$/;
/** Most output has no word so long, and is spared the rules. Spelt out, it is five times as quick as {24}. */
const LONG_WORD = new RegExp(`${"[\\w+/.:=-]".repeat(24)}+`, "g");
/** A vendor's key has such a run, and a path or a UUID seldom does. */
const RANDOM_RUN = /[\w+]{13}|(?<![\w-])[a-z]{4,5}-[\w-]{20}/;

/** secretlint's engine is asynchronous, and output is hidden as it is drawn. Its rules are not. */
function findVendorKeys(text: string): SecretSpan[] {
  const words = text.match(LONG_WORD)?.filter((word) => RANDOM_RUN.test(word));
  if (!words?.length) return [];
  const content = [...new Set(words)].join("\n");
  const keys = new Map<string, string>();
  for (const rule of rules.filter(({ meta }) => !UNUSED_RULES.test(meta.id))) {
    const name = rule.meta.id.replace(/.*-rule-/, "");
    const report = ({ range }: { range: [number, number] }) =>
      keys.set(content.slice(...range), name);
    const context = { createTranslator: () => () => "", report };
    rule.create(context as never, {}).file?.({ content } as never);
  }
  return [...keys].flatMap(([key, name]) => findAll(text, key, name));
}

/** The lines after a key's first, or after one that is hidden already. `\n` may be spelt out. */
const KEY_BODY =
  /(PRIVATE KEY(?: BLOCK)?-----|\[hidden:privatekey\])((?:(?:\s|\\[rn]){1,20}(?:[A-Za-z\d+/=]{40,}|(?:[A-Za-z\d+/=]{4})+(?=[\r\n\\]| +-----END)))+)/g;

/** A key is hidden line by line, since it may be printed in part. */
function findPrivateKeys(text: string): SecretSpan[] {
  return [...text.matchAll(KEY_BODY)].flatMap(({ 1: first = "", 2: body = "", index }) =>
    Array.from(body.matchAll(/\S+/g), ({ 0: line, index: at }) => {
      const start = index + first.length + at;
      return { start, end: start + line.length, name: "privatekey" };
    }),
  );
}

export function findAll(text: string, value: string, name: string): SecretSpan[] {
  const spans: SecretSpan[] = [];
  for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + value.length)) {
    spans.push({ start: at, end: at + value.length, name });
  }
  return spans;
}

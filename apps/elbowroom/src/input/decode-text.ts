import { isUtf8 } from "node:buffer";
import { UsageError } from "../usage-error.js";

const OTHER_FILES = {
  "504b0304": "a zip archive. Unpack it first",
  "28b52ffd": "packed with zstd. Unpack it first",
  fd377a58: "packed with xz. Unpack it first",
  "425a68": "packed with bzip2. Unpack it first",
  fffe0000: "UTF-32. Save it as UTF-8",
  "0000feff": "UTF-32. Save it as UTF-8",
};

/** Decodes UTF-8 or UTF-16, with or without a byte-order mark. It never guesses at a bad byte. */
export function decodeText(bytes: Buffer): string {
  const start = bytes.toString("hex", 0, 4);
  for (const [magic, what] of Object.entries(OTHER_FILES)) {
    if (start.startsWith(magic)) throw new UsageError(`is ${what}.`);
  }
  // JSON starts with an ASCII character, so a zero byte beside it gives UTF-16 away.
  const text = /^(fffe|(?!00)..00)/.test(start)
    ? bytes.toString("utf16le")
    : /^(feff|00(?!00))/.test(start)
      ? bytes
          .subarray(0, bytes.length & ~1)
          .swap16()
          .toString("utf16le")
      : decodeUtf8(bytes);
  return withoutPadding(text.startsWith("\ufeff") ? text.slice(1) : text);
}

function decodeUtf8(bytes: Buffer): string {
  const whole = withoutCutCharacter(bytes);
  if (isUtf8(whole)) return bytes.toString("utf8");
  let line = 1;
  for (let start = 0; ; line++) {
    const end = whole.indexOf(0x0a, start);
    if (end < 0 || !isUtf8(whole.subarray(start, end))) break;
    start = end + 1;
  }
  throw new UsageError(`line ${line}: not UTF-8 or UTF-16 text. Save the file as UTF-8.`);
}

// A half-written last line may stop inside a character.
function withoutCutCharacter(bytes: Buffer): Buffer {
  const lead = bytes.subarray(-3).findLastIndex((byte) => byte >= 0xc0);
  if (lead < 0) return bytes;
  const tail = bytes.subarray(-3).subarray(lead);
  return tail.every((byte) => byte >= 0x80) ? bytes.subarray(0, -tail.length) : bytes;
}

// A crash can leave zeros at the end of a file, and DOS tools leave a Ctrl-Z.
function withoutPadding(text: string): string {
  let end = text.length;
  while (text[end - 1] === "\0" || text[end - 1] === "\x1a") end--;
  return text.slice(0, end);
}
